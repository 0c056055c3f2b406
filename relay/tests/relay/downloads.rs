//! What a download may hold besides tidy programs.

use std::process::Command;

use crate::support::{
    class::{Class, fixture, zip},
    contains, run,
};

#[tokio::test]
async fn everything_is_marked_or_named_and_a_bad_archive_costs_only_its_owner() {
    let class = Class::of(&[], "");
    class.write("class.toml", "submissions = 'work'\nlisten = '{run} listen {port}'");
    let player = fixture("programs/player.py");
    let whole = zip([("main.py", &player)]);
    let nested = (0..5).fold(whole.clone(), |inner, _| zip([("inner.zip", inner)]));
    let many = zip((0..20_001).map(|number| (format!("{number}.txt"), "")));
    for (file, contents) in [
        ("__max__/main.py", &player),
        ("cut.zip", &whole[..whole.len() / 2].to_vec()),
        ("deep.zip", &nested),
        ("essay/essay.pdf", &b"%PDF".to_vec()),
        ("lone.py", &player),
        ("many.zip", &many),
        ("notes.txt", &Vec::new()),
        ("own/main.py", &player),
        ("own/pegboard.toml", &b"timeout = 600".to_vec()),
        ("rar.rar", &whole),
        ("slip.zip", &zip([("../../escaped.py", &player)])),
        ("syntax.py", &b"def (".to_vec()),
        ("two/first.py", &player),
        ("two/second.py", &player),
    ] {
        class.write(&format!("work/{file}"), contents);
    }
    assert!(
        Command::new("tar")
            .args(["czf", "tar.tar.gz", "lone.py"])
            .current_dir(class.path("work"))
            .status()
            .unwrap()
            .success()
    );

    contains(&run(&class.command("grade")).await.out, "Skipped notes.txt");
    let expected = [
        "__max__|pass|19|",
        "cut|no_verdict||cut.zip cannot be unpacked: it is damaged",
        "deep|no_verdict||inner.zip cannot be unpacked: it lies within 4",
        "essay|no_verdict||No program",
        "lone|pass|19|",
        "many|no_verdict||many.zip cannot be unpacked: it is too large",
        "own|no_verdict||pegboard.toml, line 1: unknown field `timeout`",
        "rar|no_verdict||rar.rar cannot be unpacked: only zip",
        "slip|no_verdict||slip.zip cannot be unpacked: its entry \"../../escaped.py\" reaches outside",
        "syntax|build_failed|0|The build failed",
        "tar|pass|19|",
        "two|no_verdict||It has more than one program: first.py, second.py",
    ];
    let marks = class.marks("student verdict grade cause");
    assert_eq!(marks.len(), expected.len(), "{marks:#?}");
    for (mark, start) in marks.iter().zip(expected) {
        assert!(mark.starts_with(start), "{mark}");
    }
    contains(&class.result("marks.html"), "Skipped notes.txt");
}

#[tokio::test]
async fn namesakes_stay_apart_and_a_command_can_name_the_program() {
    let class = Class::of(&[], "");
    let player = fixture("programs/player.py");
    let files = [
        ("class/Sam Lee_1_assignsubmission_file_/a.py", &player[..]),
        ("class/Sam Lee_1_assignsubmission_file_/b.py", b"import socket"),
        ("class/Sam Lee_2_assignsubmission_onlinetext_/onlinetext.html", b"Sorry"),
        ("class/Tom_3_assignsubmission_file_/../Sam Lee_1_assignsubmission_file_/a.py", b"raise"),
    ];
    class.write("all.zip", zip(files));
    class.write("class.toml", "submissions = 'all.zip'\nlisten = '{run} {port}'\n[student.1]\nlisten = '{run a} listen {port}'");
    run(&class.command("grade")).await;
    assert_eq!(
        class.marks("student verdict"),
        ["Sam Lee (1)|pass", "Sam Lee (2)|no_verdict", "Tom|no_verdict"]
    );
}
