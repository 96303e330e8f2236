//! Confines a process: Landlock for its files, and a seccomp filter for sockets, signals and children.

use std::collections::BTreeMap;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr, RulesetError, RulesetStatus,
    Scope, path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};

use super::Readable;
use super::process::Freedom;

/// An older kernel enforces what it knows of this version, and the filter stands in for the rest.
const LANDLOCK: ABI = ABI::V6;

/// These numbers are the same on every processor, and too new for the `libc` crate to have them on all.
const SYS_FCHMODAT2: i64 = 452;
const SYS_SETXATTRAT: i64 = 463;
const SYS_REMOVEXATTRAT: i64 = 466;

/// Linux has fewer capabilities than this.
const CAPABILITIES: u64 = 64;

/// The network and other processes, ways out of the process group, and changes to files that Landlock lets pass.
const ALWAYS_DENIED: &[i64] = &[
    libc::SYS_socket,
    libc::SYS_connect,
    libc::SYS_io_uring_setup,
    libc::SYS_kill,
    libc::SYS_pidfd_send_signal,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_unshare,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_truncate,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    SYS_SETXATTRAT,
    SYS_REMOVEXATTRAT,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
];

/// A compiler starts other programs, and makes its output executable. A student's program needs neither.
const ONLY_FOR_TOOLS: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    SYS_FCHMODAT2,
    libc::SYS_utimensat,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_fork,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_vfork,
];

/// Tries it on a thread, which then ends.
pub(super) fn is_supported() -> bool {
    static IS_SUPPORTED: LazyLock<bool> = LazyLock::new(|| {
        let attempt = || {
            let filters = filters(Freedom::Program).ok()?;
            enter(ruleset(Path::new("/"), &Readable(Vec::new())).ok()?, &filters).ok()
        };
        std::thread::spawn(attempt).join().is_ok_and(|entered| entered.is_some())
    });
    *IS_SUPPORTED
}

pub(super) fn confine(command: &mut Command, folder: &Path, readable: &Readable, freedom: Freedom) -> io::Result<()> {
    let mut ruleset = Some(ruleset(folder, readable).map_err(io::Error::other)?);
    let filters = filters(freedom).map_err(io::Error::other)?;
    #[allow(unsafe_code)]
    // SAFETY: the rules and the filters have been made already, so the child only makes system calls.
    unsafe {
        command.pre_exec(move || {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            // Only root has any to lose, and for anybody else this fails.
            for capability in 0..CAPABILITIES {
                libc::prctl(libc::PR_CAPBSET_DROP, capability);
            }
            enter(ruleset.take().ok_or(io::ErrorKind::Unsupported)?, &filters)
        });
    }
    Ok(())
}

fn enter(ruleset: RulesetCreated, filters: &[BpfProgram]) -> io::Result<()> {
    let is_enforced = ruleset.restrict_self().is_ok_and(|status| status.ruleset != RulesetStatus::NotEnforced);
    let is_filtered = filters.iter().all(|filter| seccompiler::apply_filter(filter).is_ok());
    if is_enforced && is_filtered { Ok(()) } else { Err(io::ErrorKind::Unsupported.into()) }
}

/// A path that doesn't exist is passed over.
fn ruleset(folder: &Path, readable: &Readable) -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(&readable.0, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], AccessFs::from_all(LANDLOCK)))
}

fn filters(freedom: Freedom) -> Result<Vec<BpfProgram>, seccompiler::BackendError> {
    let when = |argument, mask: i32, value: i32| {
        let test = SeccompCmpOp::MaskedEq(mask as u64);
        SeccompRule::new(vec![SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)?])
    };
    let filter = |rules, error: i32| {
        let processor = std::env::consts::ARCH.try_into()?;
        SeccompFilter::new(rules, SeccompAction::Allow, SeccompAction::Errno(error as u32), processor)?.try_into()
    };
    let mut denied = BTreeMap::from_iter(ALWAYS_DENIED.iter().map(|&call| (call, Vec::new())));
    // A datagram can be sent to any address, even from a pair of sockets.
    denied.insert(libc::SYS_socketpair, vec![when(1, 0xf, libc::SOCK_DGRAM)?]);
    if freedom == Freedom::Tool {
        return Ok(vec![filter(denied, libc::EPERM)?]);
    }
    denied.extend(ONLY_FOR_TOOLS.iter().map(|&call| (call, Vec::new())));
    denied.insert(libc::SYS_clone, vec![when(0, libc::CLONE_THREAD, 0)?]);
    // A filter can't see the flags of `clone3`. Where that is missing, the C library makes its threads with `clone`.
    let missing = BTreeMap::from([(libc::SYS_clone3, Vec::new())]);
    Ok(vec![filter(denied, libc::EPERM)?, filter(missing, libc::ENOSYS)?])
}
