//! The languages besides Python, and the commands that compile and start a program in each.

use std::path::{Path, PathBuf};
use std::process::Command;

use regex_lite::Regex;

use crate::error::{Error, Result, refuse};
use crate::launch::child_command;

const EXECUTABLE: &str = if cfg!(windows) { "program.exe" } else { "program" };

/// They keep a virtual machine within the limits on memory and on the processor's time.
const JAVA_OPTIONS: [&str; 4] = ["-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

/// The name and the signature of `main`, as a class file spells them.
const JAVA_MAIN: [&[u8]; 2] = [b"\x00\x04main", b"([Ljava/lang/String;)V"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Java,
    JavaScript,
    /// A command for the shell, with `{}` for the file, and the extension that the file is to have.
    Other {
        command: String,
        extension: String,
    },
}

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        match extension_of(file).as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    pub fn other(command: &str, file: &Path) -> Self {
        Self::Other { command: command.into(), extension: extension_of(file) }
    }

    /// The compiler or the interpreter.
    pub(super) fn find_tool(&self) -> Result<PathBuf> {
        let names = match self {
            Self::C => vec!["cc", "gcc", "clang"],
            Self::Cpp => vec!["c++", "g++", "clang++"],
            Self::Java => vec!["javac"],
            Self::JavaScript => vec!["node", "nodejs"],
            Self::Other { command, .. } => Vec::from_iter(command.split_whitespace().next()),
        };
        let found = names.iter().find_map(|name| which::which(name).ok());
        found.ok_or_else(|| Error::failed(say!("tool-is-missing", name = names.first().unwrap_or(&""))))
    }

    /// The student's own name for the file is never used, so it can't be taken for a flag or a command.
    pub(super) fn file_name(&self, source: &str) -> String {
        let find = |pattern: &str| Regex::new(pattern).expect("a valid pattern").captures(source);
        match self {
            Self::C => "program.c".into(),
            Self::Cpp => "program.cpp".into(),
            Self::Java => {
                let public_class = find(r"(?m)^ {0,2}public\s+(?:final\s+|abstract\s+)?(?:class|record|enum)\s+(\w+)");
                let any = public_class.or_else(|| find(r"\bpublic\s+(?:final\s+)?class\s+(\w+)"));
                format!("{}.java", any.map_or("Main", |found| found.extract::<1>().1[0]))
            }
            Self::JavaScript if find(r"(?m)^\s*(import|export)\s").is_some() => "program.mjs".into(),
            Self::JavaScript => "program.cjs".into(),
            Self::Other { extension, .. } => format!("program.{extension}"),
        }
    }

    pub(super) fn compiler(&self, tool: &Path, file: &str) -> Option<Command> {
        let mut command = child_command(tool);
        match self {
            Self::C | Self::Cpp => command.args([file, "-w", "-o", EXECUTABLE, "-lm"]),
            Self::Java => {
                command.args(JAVA_OPTIONS.map(|option| format!("-J{option}")));
                command.args(["-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", ".", file])
            }
            Self::JavaScript | Self::Other { .. } => return None,
        };
        Some(command)
    }

    /// The command that starts the program, once it has been compiled in `folder`.
    pub(super) fn starter(&self, tool: &Path, file: &str, folder: &Path, discs: u8) -> Result<Command> {
        let mut command;
        match self {
            Self::C | Self::Cpp => command = child_command(folder.join(EXECUTABLE)),
            Self::Java => {
                let Some(class) = main_class(folder, "") else { refuse!("no-main-class") };
                command = child_command(tool.canonicalize().unwrap_or(tool.into()).with_file_name("java"));
                command.args(JAVA_OPTIONS).args(["-Dfile.encoding=UTF-8", "-cp", ".", &class]);
            }
            Self::JavaScript => {
                command = child_command(tool);
                command.env("OPENSSL_CONF", "/dev/null").args(["--max-old-space-size=512", file]);
            }
            Self::Other { command: line, .. } => {
                let [shell, flag] = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
                command = child_command(shell);
                command.args([flag, &line.replace("{}", file).replace("{n}", &discs.to_string())]);
                return Ok(command);
            }
        }
        command.arg(discs.to_string());
        Ok(command)
    }
}

/// In lower case, and with only letters and digits.
fn extension_of(file: &Path) -> String {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    extension.chars().filter(char::is_ascii_alphanumeric).collect()
}

/// The full name of a compiled class that has a `main`. `package` is the one whose folder this is, with its dot.
fn main_class(folder: &Path, package: &str) -> Option<String> {
    let mut paths = Vec::from_iter(folder.read_dir().ok()?.flatten().map(|entry| entry.path()));
    paths.sort();
    paths.iter().find_map(|path| {
        let name = path.file_name()?.to_str()?;
        if path.is_dir() && !path.is_symlink() {
            return main_class(path, &format!("{package}{name}."));
        }
        let class = name.strip_suffix(".class")?;
        let bytes = std::fs::read(path).ok()?;
        let has_main = JAVA_MAIN.iter().all(|part| memchr::memmem::find(&bytes, part).is_some());
        has_main.then(|| format!("{package}{class}"))
    })
}
