//! Whether a compiled Java program can share a JVM with its own earlier runs.
//!
//! A class file names every class and method that it uses. A program may use only parts of the JDK that keep no
//! state from run to run, and that reach the standard streams only through `System`.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::judge::source::pattern;

pub const RUNNER: &str = "SimjudgeRunner";

const OF_THE_JDK: &str = r"(?:javax?|jdk|sun|com/sun|org/(?:w3c|xml|ietf))/[\w/]+";
const HARMLESS: &str = r"(?x) ^java/(?:
    lang/(?: Object | Class | Enum | Record | System | Math | StrictMath | Thread | Runnable | Throwable | Iterable
        | Comparable | Cloneable | AutoCloseable | Appendable | CharSequence | String\w* | Character | Boolean | Number
        | Byte | Short | Integer | Long | Float | Double | Void | FunctionalInterface | Deprecated | \w*Exception
        | \w*Error | invoke/\w+ | runtime/\w+ )
    | util/(?: \w*(?:List|Map|Set|Queue|Deque|Iterator|Exception) | Arrays | Collections? | Comparator | Objects
        | Optional\w* | Scanner | Stack | Vector | Hashtable | String\w+ | \w+SummaryStatistics | function/\w+
        | stream/\w+ | regex/\w+ )
    | io/(?: (?:Buffered|Data|ByteArray)?(?:In|Out)putStream(?:Reader|Writer)? | (?:Buffered|String)?(?:Reader|Writer)
        | Print(?:Stream|Writer) | StreamTokenizer | Serializable | Closeable | Flushable | \w*Exception )
    | math/\w+ | awt/Point | nio/charset/\w+
)$";
/// Methods of those classes that do keep state, or that lead to any other class.
const HARMFUL: &str = "[sg]etPropert|clearProperty|SecurityManager|console|inheritedChannel|loadLibrary|forName\
    |getClassLoader|ContextClassLoader|findStatic|findVirtual|findClass|parallel|Daemon|UncaughtExceptionHandler\
    |\x06intern|identityHashCode|AllStackTraces|getStackTrace|activeCount";

pub fn can_share_a_jvm(folder: &Path) -> bool {
    let (of_the_jdk, harmless, harmful) = (pattern(OF_THE_JDK), pattern(HARMLESS), pattern(HARMFUL));
    let files = WalkDir::new(folder).into_iter().flatten();
    let mut classes = files.filter(|file| {
        let name = file.file_name().to_string_lossy();
        name.ends_with(".class") && !name.starts_with(RUNNER)
    });
    classes.all(|file| {
        fs::read(file.path()).is_ok_and(|bytes| {
            let names = String::from_utf8_lossy(&bytes);
            !harmful.is_match(&names) && of_the_jdk.find_iter(&names).all(|name| harmless.is_match(name.as_str()))
        })
    })
}
