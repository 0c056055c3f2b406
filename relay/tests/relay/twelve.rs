//! Twelve different correct programs, from the download to the gradebook.

use std::{fs, process::Stdio};

use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    process::Command,
};

use crate::support::{
    class::{Class, fixture, rows, zip},
    contains, run, soon,
};

const CLASS: &str = r#"submissions = "submissions.zip"
listen = "{run} listen {port}"
connect = "{run} connect {host} {port}"
out_of = 60
answers = [
  { prompt = "host or join", reply = "h", role = "listen" },
  { prompt = "host or join", reply = "j", role = "connect" },
]
"#;

type Files = Vec<(&'static str, Vec<u8>)>;

fn own(name: &str) -> Vec<u8> {
    fixture(&format!("class/{name}"))
}

fn in_package(name: &str) -> Vec<u8> {
    [b"package edu.ships;\n".to_vec(), own(name)].concat()
}

/// Plays `Console.java` in both roles as its author would, and gives the file that is recorded.
async fn recorded() -> Vec<u8> {
    let folder = Class::of(&[], "");
    for name in ["Console.java", "Game.java"] {
        folder.write(name, own(name));
    }
    assert!(
        Command::new("javac")
            .arg("Console.java")
            .current_dir(folder.path(""))
            .status()
            .await
            .unwrap()
            .success()
    );
    for (role, opening) in [("listen", "1\n5050\n"), ("connect", "2\nlocalhost\n5050\n")] {
        let mut record = Command::new(env!("CARGO_BIN_EXE_relay"));
        record
            .args(["battleship", "record", "--run", "java Console", "--role", role])
            .current_dir(folder.path(""));
        let mut record = record
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let mut hints = BufReader::new(record.stderr.take().unwrap()).lines();
        hints.next_line().await.unwrap();
        let hint = hints.next_line().await.unwrap().unwrap();
        let cells = hint.rsplit(' ').take(6).map(str::as_bytes);
        let shots: String = cells
            .map(|cell| format!("{}{}\n", char::from(cell[2] - b'0' + b'A'), cell[0] - b'0' + 1))
            .collect();
        let mut keyboard = record.stdin.take().unwrap();
        keyboard.write_all(format!("{opening}{shots}no\n").as_bytes()).await.unwrap();
        let output = soon("the recording", record.wait_with_output()).await.unwrap();
        contains(&String::from_utf8_lossy(&output.stdout), "Wrote pegboard.toml");
    }
    fs::read(folder.path("pegboard.toml")).unwrap()
}

/// Each student's name as Moodle has it, and what they hand in.
async fn students() -> Vec<(&'static str, Files)> {
    let player = || fixture("programs/player.py");
    let windows_1252 =
        String::from_utf8(in_package("Eclipse.java")).unwrap().chars().map(|c| c as u8).collect();
    let eclipse = zip([
        ("Ships/.project", b"<projectDescription/>".to_vec()),
        ("Ships/bin/edu/ships/Eclipse.class", b"stale".to_vec()),
        ("Ships/src/edu/ships/Eclipse.java", windows_1252),
        ("Ships/src/edu/ships/Game.java", in_package("Game.java")),
        ("__MACOSX/Ships/._Eclipse.java", vec![0, 5]),
    ]);
    let maven = zip([
        ("pom.xml", b"<project/>".to_vec()),
        ("src/main/java/edu/ships/Maven.java", in_package("Maven.java")),
        ("src/main/java/edu/ships/Game.java", in_package("Game.java")),
        ("src/main/resources/banner.txt", b"Ships".to_vec()),
        (
            "src/test/java/GameTest.java",
            b"import org.junit.Test; class GameTest { Game game; }".to_vec(),
        ),
    ]);
    let intellij = zip([
        ("week 9\\final\\.idea\\misc.xml", b"<project/>".to_vec()),
        (
            "week 9\\final\\src\\Main.java",
            b"class Main { public static void main(String[] a) {} }".to_vec(),
        ),
        ("week 9\\final\\src\\OnIpv6.java", own("OnIpv6.java")),
        ("week 9\\final\\src\\Game.java", own("Game.java")),
    ]);
    let package = zip([
        ("ships/__init__.py", Vec::new()),
        ("ships/__main__.py", own("in_a_package.py")),
        ("ships/player.py", player()),
    ]);
    let c = zip([
        ("src/main.c", own("main.c")),
        ("src/game.c", own("game.c")),
        ("include/game.h", own("game.h")),
    ]);
    let own_port = b"listen = '{run} listen'\nconnect = '{run} connect'\nport = 15050".to_vec();
    vec![
        ("Ada Lone", vec![("my player.py", fixture("../../examples/class/work/ada/player.py"))]),
        (
            "Ben Twice",
            vec![
                ("Player (1).java", fixture("../../examples/class/work/ben/Player.java")),
                ("report.pdf", b"%PDF".to_vec()),
            ],
        ),
        (
            "Cy Plus",
            vec![
                ("main.cpp", own("main.cpp")),
                ("game.cpp", own("game.c")),
                ("game.h", own("game.h")),
            ],
        ),
        (
            "Dev Console",
            vec![
                ("Console.java", own("Console.java")),
                ("Game.java", own("Game.java")),
                ("pegboard.toml", recorded().await),
            ],
        ),
        (
            "Eve File",
            vec![
                ("main.py", own("board_in_a_file.py")),
                ("player.py", player()),
                ("pegboard.toml", own_port),
            ],
        ),
        ("Fay Host", vec![("ships.py", own("host_or_join.py")), ("player.py", player())]),
        ("Gus Idea", vec![("homework.zip", intellij)]),
        (
            "Hal Maven",
            vec![("all.zip", zip([("project.zip", maven), ("README.txt", b"Hello".to_vec())]))],
        ),
        ("Ida O'Pack", vec![("code.ZIP", package)]),
        ("Jo See", vec![("ships.zip", c)]),
        ("Kim Swing", vec![("Window.java", own("Window.java")), ("Game.java", own("Game.java"))]),
        ("Zoe\u{308} Ng", vec![("Ships.zip", eclipse)]),
    ]
}

async fn graded(download: Vec<(String, Vec<u8>)>, gradebook: String) -> Class {
    let class = Class::of(&[], "");
    class.write("class.toml", CLASS);
    class.write("submissions.zip", zip(download));
    class.write("export.csv", gradebook);
    let ended = run(&format!(
        "{} --gradebook '{}'",
        class.command("grade"),
        class.path("export.csv").display()
    ))
    .await;
    assert_eq!(
        class.marks("verdict points grade"),
        ["pass|19|60"; 12],
        "{}{}",
        ended.out,
        ended.err
    );
    class
}

#[tokio::test]
async fn all_pass_as_canvas_and_moodle_deliver_them() {
    let students = students().await;
    let (mut canvas, mut moodle) = (Vec::new(), Vec::new());
    let mut canvas_book = String::from(
        "Student,ID,SIS Login ID,Section,Battleship (77),Current Score\n    Points Possible,,,,60.00,(read only)\n",
    );
    let mut moodle_book = String::from("Identifier,Full name,Status,Grade,Maximum Grade\n");
    for (id, (name, files)) in (101..).zip(&students) {
        let (first, last) = name.split_once(' ').unwrap();
        let short: String = format!("{last}{first}")
            .to_lowercase()
            .chars()
            .filter(char::is_ascii_lowercase)
            .collect();
        let late = if id == 102 { "_LATE" } else { "" };
        for (file, contents) in files {
            canvas.push((
                format!("{short}{late}_{id}_{}_{}", 5000 + canvas.len(), file.replace('.', "-1.")),
                contents.clone(),
            ));
            moodle.push((format!("{name}_{id}_assignsubmission_file/{file}"), contents.clone()));
        }
        canvas_book += &format!("\"{last}, {first}\",{id},,A,,\n");
        moodle_book += &format!("Participant {id},{name},Submitted,,60.00\n");
    }

    let class = graded(canvas, canvas_book).await;
    assert!(class.marks("student id late").contains(&"twiceben|102|late".into()));
    assert!(
        rows(&class.result("gradebook.csv"))[1..].iter().all(|row| row["Battleship (77)"] == "60")
    );

    let class = graded(moodle, moodle_book).await;
    assert_eq!(class.marks("student id")[11], "Zoë Ng|112");
    assert!(rows(&class.result("gradebook.csv")).iter().all(|row| row["Grade"] == "60"));
}
