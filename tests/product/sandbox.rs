//! The limits of a run, and what a program can't reach. Every file and server here is the test's own.

use std::fs;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixListener;
use std::path::Path;

use serde_json::Value;

use super::marking::{marks, trace};
use super::{assert_refused, fixture, hanoi};

fn run(source: &str, flags: &str) -> Vec<Value> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, source).unwrap();
    trace(file.path(), flags)
}

fn printed(events: &[Value]) -> String {
    events.iter().filter_map(|event| event["text"].as_str()).collect()
}

fn last_words(events: &[Value]) -> &str {
    events.last().unwrap()["message"].as_str().unwrap_or("none")
}

#[test]
#[ignore = "needs Python"]
fn fifteen_discs_are_within_every_limit() {
    for name in ["uses-move", "peg-class"] {
        let rows = marks(hanoi("mark --sizes 15").arg(fixture(&format!("programs/{name}.py"))));
        assert_eq!(rows.values().next().unwrap()["tried"], serde_json::json!([15]), "{rows:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn past_a_limit_a_run_is_stopped_and_what_it_did_is_kept() {
    let cases = [
        ("while True:\n    print('x' * 100000)", "printed 8 MiB"),
        ("block = bytearray(2 << 30)", "too much memory"),
        ("def down(n):\n    return n and down(n - 1)\ndown(1000)", "1,000 calls deep"),
        (
            "import sys\nsys.setrecursionlimit(10 ** 6)\ndef on(n):\n    try:\n        on(n)\n    except:\n        on(n)\non(1)",
            "gets no nearer",
        ),
    ];
    for (source, words) in cases {
        let events = run(&format!("print('before')\n{source}"), "");
        assert!(
            printed(&events).starts_with("before\n") && last_words(&events).contains(words),
            "{words}: {}",
            last_words(&events)
        );
    }
    assert_eq!(last_words(&run("def down(n):\n    return n and down(n - 1)\ndown(999)", "")), "none");
    assert_eq!(last_words(&run("print('x' * ((8 << 20) - 1))\nblock = bytearray(256 << 20)", "")), "none");
    let written = |bytes| format!("file = open('a', 'wb')\nfile.truncate({bytes})\nprint('written')");
    assert_eq!(["64 << 20", "(64 << 20) + 1"].map(|bytes| printed(&run(&written(bytes), ""))), ["written\n", ""]);
    let longest = format!("print()#{}\n", "x".repeat((100 << 10) - 9));
    assert_eq!(printed(&run(&longest, "")), "\n");
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, longest + "\n").unwrap();
    assert_refused(hanoi("trace --program").arg(file.path()).output().unwrap(), 2, "100 KiB");
}

#[test]
#[ignore = "needs Python"]
fn a_run_has_two_million_steps() {
    // Each round of the loop is three steps: its two lines, and the variable's new value.
    let [within, past] = [666_600, 666_700].map(|rounds| {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, format!("for _ in range({rounds}):\n    pass\nprint('done' * 2)")).unwrap();
        let output = hanoi("trace --program").arg(file.path()).output().unwrap();
        String::from_utf8(output.stdout).unwrap().contains("donedone")
    });
    assert!(within && !past);
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_escapes_the_tracer_is_stopped_from_outside_with_its_children() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), "import sys\nsys.settrace(None)\nwhile True:\n    pass").unwrap();
    // Its odd length tells this sleep from any other.
    let seconds = format!("600.{}", std::process::id());
    fs::write(folder.path().join("b.sh"), format!("sleep {seconds} &\nsetsid sleep {seconds} &\necho A C")).unwrap();
    let rows = marks(hanoi("mark --run").arg("sh {}").arg(folder.path()));
    assert!(
        rows["a.py"]["verdict"] == "endless" && rows["a.py"]["reason"].as_str().unwrap().contains("6 seconds"),
        "{rows:?}"
    );
    let commands = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|entry| fs::read_to_string(entry.path().join("cmdline")).ok());
    assert_eq!(commands.filter(|command| command.contains(&seconds)).count(), 0);
}

#[test]
#[ignore = "needs Python, and a kernel with Landlock"]
fn a_program_reaches_no_other_file_no_socket_and_no_variable() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("marks.csv"), "private").unwrap();
    fs::set_permissions(path("marks.csv"), fs::Permissions::from_mode(0o644)).unwrap();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let unix = UnixListener::bind(path("socket")).unwrap();
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
    let attempts = [
        "open(here + '/marks.csv').read()".into(),
        "open(here + '/program.py').read()".into(),
        "os.listdir(here)".into(),
        "open(here + '/new', 'w')".into(),
        "os.remove(here + '/marks.csv')".into(),
        "os.truncate(here + '/marks.csv', 0)".into(),
        "os.chmod(here + '/marks.csv', 0)".into(),
        "os.link(here + '/marks.csv', 'link')".into(),
        "open(os.environ['PYTHONPATH'] + '/hanoi_tracer/tracer.py', 'w')".into(),
        "open(f'/proc/{os.getppid()}/environ').read()".into(),
        "os.kill(os.getppid(), 0)".into(),
        "os.fork()".into(),
        format!("socket.create_connection(('127.0.0.1', {tcp_port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        "socket.socket(socket.AF_UNIX).connect(here + '/socket')".into(),
    ];
    let attempt =
        |line: &String| format!("try:\n    {line}\n    print({line:?})\nexcept OSError:\n    print('refused')\n");
    let own = "open('own', 'w').write('x')\nprint(open('own').read(), os.environ.get('SECRET'))\n";
    let source = format!(
        "import os, socket\nhere = {:?}\n{}{own}",
        folder.path(),
        String::from_iter(attempts.iter().map(attempt))
    );
    fs::write(path("program.py"), source).unwrap();
    let output = super::succeed(hanoi("trace --format jsonl --program").arg(path("program.py")).env("SECRET", "1"));
    assert_eq!(printed(&super::marking::json_lines(&output)), "refused\n".repeat(attempts.len()) + "x None\n");
    tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).and(unix.set_nonblocking(true)).unwrap();
    let heard = [tcp.accept().map(drop), udp.recv(&mut [0]).map(drop), unix.accept().map(drop)];
    assert!(heard.into_iter().all(|heard| heard.unwrap_err().kind() == ErrorKind::WouldBlock));
    assert_eq!(fs::read_to_string(path("marks.csv")).unwrap(), "private");
}

#[test]
#[ignore = "needs Python, a C compiler, and a kernel with Landlock"]
fn a_classmates_work_gets_into_no_row_and_no_sheet() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    fs::create_dir(&class).unwrap();
    let right = folder.path().join("right.c");
    fs::copy(fixture("programs/asks.c"), &right).unwrap();
    fs::write(class.join("includes.c"), format!("#include {right:?}")).unwrap();
    symlink(&right, class.join("link.c")).unwrap();
    let rows = marks(hanoi("mark").arg(&class));
    for (name, words) in [("includes.c", "Permission denied"), ("link.c", "is a link")] {
        assert!(
            rows[name]["verdict"] == "unreadable" && rows[name]["reason"].as_str().unwrap().contains(words),
            "{rows:?}"
        );
    }
}

#[test]
#[ignore = "needs a shell"]
fn where_programs_would_not_be_kept_apart_nothing_runs_without_consent() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.sh"), "echo A B; echo A C; echo B C").unwrap();
    let command = |class: &Path| {
        let mut command = hanoi("mark --run");
        command.arg("sh {}").arg(class).arg("--root").arg(class);
        command
    };
    assert_refused(
        command(folder.path()).output().unwrap(),
        2,
        "nothing was run. To run them all the same, add --unconfined",
    );
    assert_eq!(marks(command(folder.path()).arg("--unconfined"))["a.sh"]["verdict"], "correct");
}
