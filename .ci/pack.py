"""Makes a plain archive of the program in each wheel of a folder, and writes the checksums of them all.

Usage: python3 .ci/pack.py FOLDER
"""

import hashlib
import shutil
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

PROJECT = Path(__file__).resolve().parent.parent
PAPERS = ["LICENSE", "README.md", "README.ko.md"]
# By a part of the wheel's platform tag.
SYSTEMS = {"linux": "linux", "macosx": "macos", "win": "windows"}
PROCESSORS = {"x86_64": "x86_64", "amd64": "x86_64", "aarch64": "arm64", "arm64": "arm64"}
CHECKSUMS = "SHA256SUMS"


def named(tag: str, names: dict[str, str]) -> str:
    return next(name for part, name in names.items() if part in tag)


def pack(wheel: Path) -> None:
    tag = wheel.stem.rpartition("-")[2]
    system = named(tag, SYSTEMS)
    with tempfile.TemporaryDirectory() as scratch, ZipFile(wheel) as contents:
        folder = Path(shutil.copytree(PROJECT / "samples", Path(scratch, "simjudge/samples"))).parent
        for paper in PAPERS:
            shutil.copy(PROJECT / paper, folder)
        [member] = [name for name in contents.namelist() if ".data/scripts/" in name]
        program = folder / Path(member).name
        program.write_bytes(contents.read(member))
        program.chmod(0o755)
        archive = wheel.with_name(f"simjudge-{system}-{named(tag, PROCESSORS)}")
        shutil.make_archive(str(archive), "zip" if system == "windows" else "gztar", scratch, "simjudge")


def main() -> None:
    folder = Path(sys.argv[1]).resolve()
    for wheel in folder.glob("*.whl"):
        pack(wheel)
    files = sorted(file for file in folder.iterdir() if file.name != CHECKSUMS)
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files]
    (folder / CHECKSUMS).write_text("".join(lines), "ascii")


if __name__ == "__main__":
    main()
