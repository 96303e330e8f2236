//! Finds the system's Python, and runs the tracer in it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::atomic::AtomicBool;

use super::process::{Exit, Freedom, Job};
use super::{Readable, Workplace, cannot_run};
use crate::error::{Error, Result};
use crate::launch::child_command;
use crate::program::{End, Limit, Order, Outcome, Recorder};

const PACKAGE: &str = "hanoi_tracer";

macro_rules! modules {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../../assets/python/hanoi_tracer/", $name)))),+] };
}

const MODULES: [(&str, &str); 11] = modules![
    "__init__.py",
    "__main__.py",
    "console.py",
    "first_call.py",
    "names.py",
    "outline.py",
    "running.py",
    "sizing.py",
    "stacks.py",
    "tracer.py",
    "values.py"
];

/// `python3` may be a script that finds the real one, which is slow and reads much. So the real one is asked for.
/// Importing the tracer leaves it compiled, for all the runs to come.
const PROBE: &str = "import sys; assert sys.version_info >= (3, 9); import hanoi_tracer, json; \
                     print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))";

/// No batch of the tracer's is nearly as long.
const LONGEST_BATCH_BYTES: usize = 128 << 20;

pub(crate) struct Python {
    pub program: PathBuf,
    pub readable: Readable,
    tracer: Workplace,
}

impl Python {
    pub fn find() -> Result<Self> {
        let tracer = Workplace::new()?;
        std::fs::create_dir(tracer.folder.join(PACKAGE)).map_err(cannot_run)?;
        MODULES.iter().try_for_each(|(name, text)| tracer.write(&format!("{PACKAGE}/{name}"), text))?;
        let probe = |name: &OsString| {
            let mut command = child_command(name);
            // With `-I`, no file in the working folder can pass for a module.
            let script = format!("import sys; sys.path.insert(0, sys.argv[1]); {PROBE}");
            command.args(["-I", "-c", &script]).arg(&tracer.folder).stdin(Stdio::null());
            serde_json::from_slice::<[PathBuf; 3]>(&command.output().ok()?.stdout).ok()
        };
        let chosen = std::env::var_os("HANOI_PYTHON").filter(|name| !name.is_empty());
        let found = match &chosen {
            Some(name) => probe(name).ok_or_else(|| say!("chosen-python-fails", name = name.display())),
            None => {
                ["python3", "python", "py"].map(OsString::from).iter().find_map(probe).ok_or(say!("no-python").into())
            }
        };
        let [program, prefix, base_prefix] = found.map_err(Error::failed)?;
        let readable = Readable::system().with_prefix(&prefix).with_prefix(&base_prefix).with_tool(&program);
        Ok(Self { program, readable: readable.with([tracer.folder.clone()]), tracer })
    }

    pub fn run(&self, order: &Order, is_cancelled: &AtomicBool) -> Result<Outcome> {
        let workplace = Workplace::new()?;
        workplace.write("order.json", &order.json())?;
        let mut command = child_command(&self.program);
        command.args(["-s", "-B", "-X", "utf8", "-m", PACKAGE, "order.json"]);
        // Sets are then in the same order in every run.
        command.env("PYTHONPATH", &self.tracer.folder).env("PYTHONHASHSEED", "0");
        let job = Job {
            command,
            folder: &workplace.folder,
            readable: &self.readable,
            freedom: Freedom::Program,
            input: &format!("{}\n", order.discs()),
            time: order.time_limit(),
            is_cancelled,
        };
        let mut recorder = Recorder::new(order.clone());
        let mut line = Vec::new();
        let exit = job.run(|chunk| {
            for part in chunk.split_inclusive(|&byte| byte == b'\n') {
                line.extend_from_slice(part);
                if line.ends_with(b"\n") {
                    recorder.take(&line);
                    line.clear();
                }
            }
            !recorder.has_ended() && line.len() < LONGEST_BATCH_BYTES
        })?;
        let end = match exit {
            Exit::Stopped(limit) => End::Limit(limit),
            Exit::Ended(_, errors) if errors.contains("MemoryError") => End::Limit(Limit::Memory),
            Exit::Ended(status, errors) => End::GaveUp(errors.lines().last().map_or(status.to_string(), String::from)),
        };
        Ok(Outcome::of(recorder.finish(end)))
    }
}
