//! A lesson reads only what is in its own folder, and a render keeps the access to a file that it replaces.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use super::render::Folder;
use super::{assert_refused, fixture, succeed};

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_lesson_stays_in_its_folder_unless_a_root_is_given() {
    let folder = Folder::new();
    for name in ["talk/pictures", "private", "talk-2"] {
        fs::create_dir_all(folder.path(name)).unwrap();
        fs::copy(fixture("logo.png"), folder.path(name).join("x.png")).unwrap();
    }
    symlink("../private/x.png", folder.path("talk/link.png")).unwrap();
    symlink("../private", folder.path("talk/door")).unwrap();
    symlink("pictures/x.png", folder.path("talk/near.png")).unwrap();
    let render = |text: &str, flags: &str| {
        fs::write(folder.path("talk/a.toml"), text).unwrap();
        folder.command(&format!("talk/a.toml --force -o a.png {flags}"))
    };
    let picture = |name: &str| format!("[[shot]]\n[[shot.mark]]\nimage = '{name}'");
    let absolute = folder.path("private/x.png").display().to_string();
    for name in ["../private/x.png", &absolute, "link.png", "door/x.png", "../talk-2/x.png"] {
        let output = render(&picture(name), "").output().unwrap();
        assert_refused(output, 2, &format!("a.toml:3: {name} is outside the lesson's folder"));
    }
    for text in [
        "music = 'NAME'\n[[shot]]",
        "font = 'NAME'\n[[shot]]",
        "typeface = 'NAME'\n[[shot]]",
        "[[shot]]\nvoice = 'NAME'",
    ] {
        assert_refused(render(&text.replace("NAME", "link.png"), "").output().unwrap(), 2, "--root");
    }
    assert_refused(render(&picture("link.png"), "--root talk-2").output().unwrap(), 2, "is outside");
    assert_refused(render(&picture("link.png"), "--root none").output().unwrap(), 2, "there is no folder none");
    assert!(!folder.path("a.png").exists());

    succeed(&mut render(&picture("link.png"), "--root talk-2 --root private"));
    succeed(&mut render(&picture("../talk/near.png"), ""));
    succeed(&mut render("font = '/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf'\n[[shot]]", ""));
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_replaced_file_keeps_its_mode_and_a_read_only_one_stays() {
    let folder = Folder::new();
    let file = folder.path("a.png");
    fs::write(&file, "private").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o400)).unwrap();
    assert_refused(folder.command("--force -o a.png").output().unwrap(), 2, "a.png is read-only");
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    succeed(&mut folder.command("--force -o a.png"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(fs::read(file).unwrap().starts_with(b"\x89PNG"));
}
