//! Finds what a Java file must be called, and which class to start.

use std::collections::HashMap;

use tree_sitter::Node;

use super::{Parsed, walk};

/// A longer class name would not fit in a file's name.
const LONGEST_NAME: usize = 80;
const DEEPEST_ENTRY: usize = 8;

const CLASSES: [&str; 4] = ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];

pub struct JavaOutline {
    /// The source with ASCII names, since a JVM passes others through the system's code page.
    pub text: String,
    /// Each stand-in, and the name that it stands for.
    pub stand_ins: Vec<(String, String)>,
    /// javac demands the name of the public class.
    pub file_stem: String,
    pub package: Option<String>,
    /// The class that holds `main`, without its package.
    pub entry: Option<String>,
}

struct MainMethod {
    class: String,
    takes_strings: bool,
}

/// The names that javac is given in place of the source's own.
struct Names<'a> {
    source: &'a str,
    stand_ins: HashMap<&'a str, String>,
}

impl JavaOutline {
    pub fn new(source: &str, parsed: &Parsed) -> Self {
        let (mut text, names) = with_ascii_names(source, parsed);
        let mut package: Option<String> = None;
        let mut public = None;
        let mut mains = Vec::new();
        // The classes around the node, each with its end.
        let mut around: Vec<(&str, usize)> = Vec::new();
        walk(parsed.tree.as_ref(), |node| {
            around.retain(|&(_, end)| node.start_byte() < end);
            let name = node.child_by_field_name("name").map(|name| names.of(name));
            match (node.kind(), name) {
                ("package_declaration", _) => package = Some(names.dotted(node)),
                (kind, Some(name)) if CLASSES.contains(&kind) && !name.is_empty() => {
                    if around.is_empty() && is_public(node) {
                        public.get_or_insert(name);
                    }
                    around.push((name, node.end_byte()));
                    return around.len() <= DEEPEST_ENTRY;
                }
                ("method_declaration", Some("main")) if names.field(node, "type") == "void" => {
                    // Since Java 25, `main` may stand outside any class.
                    let path: Vec<_> = around.iter().map(|&(class, _)| class).collect();
                    let class = if path.is_empty() { "Main".to_owned() } else { path.join("$") };
                    mains.push(MainMethod { class, takes_strings: names.field(node, "parameters").contains("String") });
                }
                (kind, _) => {
                    return node.is_error()
                        || kind == "program"
                        || kind.ends_with("_body")
                        || kind == "enum_body_declarations";
                }
            }
            false
        });
        // The JVM loads no class of ours into `java` or below it, which an editor picks for a folder of that name.
        if let Some(package) = package.as_mut().filter(|package| package.split('.').next() == Some("java")) {
            text.insert(parsed.code.find("java").expect("the package line holds it"), '_');
            package.insert(0, '_');
        }
        let file_stem = public.unwrap_or("Main").to_owned();
        let preference = |main: &MainMethod| (!main.takes_strings, main.class != "Main", main.class != file_stem);
        let entry = mains.into_iter().min_by_key(preference).map(|main| main.class);
        let stand_ins = names.stand_ins.iter().map(|(own, stand_in)| (stand_in.clone(), (*own).to_owned())).collect();
        Self { text, stand_ins, file_stem, package, entry }
    }
}

fn is_public(class: Node) -> bool {
    let Some(modifiers) = class.child(0).filter(|first| first.kind() == "modifiers") else { return false };
    modifiers.children(&mut modifiers.walk()).any(|modifier| modifier.kind() == "public")
}

impl Names<'_> {
    fn of(&self, node: Node) -> &str {
        let own = &self.source[node.byte_range()];
        self.stand_ins.get(own).map_or(own, String::as_str)
    }

    fn field(&self, node: Node, field: &str) -> &str {
        node.child_by_field_name(field).map_or("", |child| self.of(child))
    }

    /// The name in a package's declaration. `a.b.c` nests as `(a.b).c`.
    fn dotted(&self, declaration: Node) -> String {
        let mut parts = Vec::new();
        let mut rest = declaration.children(&mut declaration.walk()).find(|child| child.kind().ends_with("identifier"));
        while let Some(node) = rest {
            parts.push(self.of(node.child_by_field_name("name").unwrap_or(node)));
            rest = node.child_by_field_name("scope");
        }
        parts.reverse();
        parts.join(".")
    }
}

fn with_ascii_names<'a>(source: &'a str, parsed: &Parsed) -> (String, Names<'a>) {
    let mut text = String::new();
    let mut stand_ins = HashMap::new();
    let mut copied = 0;
    walk(parsed.tree.as_ref(), |node| {
        if matches!(node.kind(), "identifier" | "type_identifier") {
            let name = &source[node.byte_range()];
            if !name.is_ascii() || name.len() > LONGEST_NAME {
                let fresh = format!("name_{}_0f_ours", stand_ins.len());
                text.push_str(&source[copied..node.start_byte()]);
                text.push_str(stand_ins.entry(name).or_insert(fresh));
                copied = node.end_byte();
            }
        }
        true
    });
    (text + &source[copied..], Names { source, stand_ins })
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: &str = "public static void main(String[] args) {}";

    fn outline_of(source: &str) -> JavaOutline {
        JavaOutline::new(source, &Parsed::new(source, tree_sitter_java::LANGUAGE))
    }

    #[test]
    fn the_entry_class_is_the_one_with_main() {
        for (source, stem, entry) in [
            (format!("class Gear {{ Class<?> c = Gear.class; }} public final class B {{ {MAIN} }}"), "B", Some("B")),
            (format!("public class A {{ static class In {{ {MAIN} }} }}"), "A", Some("A$In")),
            (format!("class Old {{ {MAIN} }} class Main {{ {MAIN} }}"), "Main", Some("Main")),
            (format!("class A {{ void main(int n) {{}} }} class B {{ {MAIN} }}"), "Main", Some("B")),
            (
                format!("/* public class X {{ {MAIN} }} */ class A {{ char c = '{{'; public class B {{}} }}"),
                "Main",
                None,
            ),
        ] {
            let outline = outline_of(&source);
            assert_eq!((&*outline.file_stem, outline.entry.as_deref()), (stem, entry), "{source}");
        }
    }

    #[test]
    fn korean_names_get_stand_ins_and_korean_strings_stay() {
        let outline =
            outline_of(&format!("package 풀이.a; // 주석\npublic class 톱니_1 {{ String s = \"톱니_1\"; {MAIN} }}"));
        assert_eq!(outline.package.as_deref(), Some("name_0_0f_ours.a"));
        assert!(outline.stand_ins.contains(&(outline.entry.unwrap(), "톱니_1".to_owned())));
        assert!(outline.text.contains("\"톱니_1\""));
    }
}
