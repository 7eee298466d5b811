//! The `simjudge` command.

fn main() -> std::process::ExitCode {
    simjudge::run_command_line()
}
