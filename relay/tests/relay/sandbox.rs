//! Careless submissions harm nothing, whoever runs the grader and whatever the kernel allows.
#![cfg(target_os = "linux")]

use std::{fs, os::unix::fs::PermissionsExt};

use tokio::process::Command;

use crate::support::{
    class::{Class, fixture},
    contains, soon,
};

const AS_NOBODY: &str = "setpriv --reuid 65534 --regid 65534 --clear-groups";
/// The limit holds only within the namespace that this makes.
const WITHOUT_USER_NAMESPACES: &str = "unshare --map-current-user --keep-caps sh -c \
    'echo 0 > /proc/sys/user/max_user_namespaces && exec setpriv --inh-caps -all --ambient-caps -all \"$@\"' sh";
const AS_IN_DOCKER: &str = "setpriv --bounding-set -sys_admin,-net_admin,-dac_read_search";

async fn shell(command: &str) -> (bool, String) {
    let output =
        soon(command, Command::new("sh").args(["-c", command]).kill_on_drop(true).output())
            .await
            .unwrap();
    (
        output.status.success(),
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into(),
    )
}

async fn is_root() -> bool {
    shell("test $(id -u) = 0").await.0
}

/// `before` goes before the grader. Gives what it printed.
async fn grade_a_careless_class(before: &str) -> String {
    let acts = ["fill", "hoard", "linger", "meddle", "multiply"];
    let class = Class::of(&[("victim", "rows")], "");
    let top = class.0.path().display();
    let mut file =
        "submissions = 'work'\nlisten = '{run} listen {port}'\nmemory = 200\n".to_owned();
    for act in acts {
        class.write(&format!("work/{act}/careless.py"), fixture("class/careless.py"));
        class.write(&format!("work/{act}/player.py"), fixture("programs/player.py"));
        file += &format!("[student.{act}]\nlisten = '{{run}} {act} {top} listen {{port}}'\n");
    }
    class.write("class.toml", file);
    class.write("notes.txt", "private");
    fs::copy(env!("CARGO_BIN_EXE_relay"), class.path("relay")).unwrap();
    fs::set_permissions(class.path(""), fs::Permissions::from_mode(0o700)).unwrap();
    if before.starts_with(AS_NOBODY) {
        assert!(shell(&format!("chown -R 65534:65534 {top}")).await.0);
    }
    let list = format!("cd {top} && find work -type f | sort | xargs cksum");
    let originals = shell(&list).await;

    let (_, said) = shell(&format!("cd {top} && TEACHERS_TOKEN=hush HOME={top} {before} ./relay battleship grade class.toml --out out")).await;
    let marks = class.marks("student verdict cause");
    let expected = [
        "MiB of disk",
        "200 MiB of memory",
        "linger|pass",
        "meddle|pass",
        "processes and threads",
        "victim|pass",
    ];
    assert_eq!(marks.len(), expected.len(), "{said}");
    for (mark, words) in marks.iter().zip(expected) {
        contains(mark, words);
    }
    let feedback = class.result("feedback/meddle.txt");
    contains(&feedback, "could not delete a classmate");
    contains(&feedback, "variable None");
    assert!(!feedback.contains("DID"), "{feedback}");
    assert_eq!(shell(&list).await, originals);
    assert!(!shell("ps -eo args").await.1.contains(&format!("# {top}")));
    said
}

#[tokio::test]
async fn as_the_user_of_the_tests() {
    contains(&grade_a_careless_class("").await, "Sandbox: each program");
}

#[tokio::test]
async fn as_root_without_namespaces() {
    if is_root().await {
        contains(
            &grade_a_careless_class(AS_IN_DOCKER).await,
            "a user of its own, shares this machine's network",
        );
    }
}

#[tokio::test]
async fn as_an_ordinary_user_with_and_without_user_namespaces() {
    let user = if is_root().await { AS_NOBODY } else { "" };
    grade_a_careless_class(user).await;
    // Where this cannot be done, they were off already.
    let without = format!("{user} {WITHOUT_USER_NAMESPACES}");
    if shell(&format!("{without} true")).await.0 {
        contains(&grade_a_careless_class(&without).await, "shares this machine's network");
    }
}

#[tokio::test]
async fn an_interpreter_in_the_teachers_home_works() {
    let class = Class::of(&[("ada", "rows")], "");
    let top = class.0.path().display();
    class.write(
        "home/.pyenv/shims/python3",
        "#!/bin/sh\nexec \"$HOME/.pyenv/versions/3/bin/python3\" \"$@\"",
    );
    class.write(
        "work/ada/main.py",
        [b"import teachers_package\n".to_vec(), fixture("programs/rows.py")].concat(),
    );
    let install = "python3 -m venv --without-pip .pyenv/versions/3 && chmod +x .pyenv/shims/python3 && chmod 700 . \
        && cd .pyenv/versions/3/lib/*/site-packages && touch teachers_package.py";
    assert!(shell(&format!("cd {top}/home && {install}")).await.0);
    let grade = format!(
        "HOME={top}/home PATH={top}/home/.pyenv/shims:$PATH {} {}",
        env!("CARGO_BIN_EXE_relay"),
        class.command("grade")
    );
    contains(&shell(&grade).await.1, "1 of 1 passed");
}
