//! A class of 60, copied from the example's five, of which every tenth hangs in mid-game.

use std::{fs, time::Instant};

use crate::support::{
    self,
    class::{Class, copy, programs, rows},
};

const STUDENTS: usize = 60;
const EXAMPLES: [&str; 5] = ["ada", "ben", "chloe", "dev", "emil"];

pub(crate) async fn run() {
    let class = Class::example("class");
    let example = fs::read_to_string(class.path("class.toml")).unwrap();
    let (top, tables) = example.split_once("[student.").unwrap();
    let mut file = top.replace("\"work\"", "\"many\"");
    fs::create_dir(class.path("many")).unwrap();
    for n in 0..STUDENTS {
        let folder = class.path(&format!("many/{n}"));
        if n % 10 == 9 {
            copy(&programs(), &folder);
            file += &format!("[student.{n}]\nlisten = 'python3 hangs.py listen {{port}}'\n");
            file += "connect = 'python3 hangs.py connect {host} {port}'\n";
            continue;
        }
        let name = EXAMPLES[(n - n / 10) % EXAMPLES.len()];
        copy(&class.path("work").join(name), &folder);
        let own = tables.split("[student.").find_map(|table| table.strip_prefix(name));
        file.extend(own.map(|keys| format!("[student.{n}{keys}\n")));
    }
    class.write("class.toml", file);

    let began = Instant::now();
    support::run(&class.command("grade")).await;
    let (took, marks) = (began.elapsed(), rows(&class.result("marks.csv")));
    let count = |column: &str, words| marks.iter().filter(|m| m[column].contains(words)).count();
    println!("Grading {} submissions, strictly and in both roles: {took:.0?}", marks.len());
    println!(
        "  {} passed, and {} hung",
        count("verdict", "pass"),
        count("cause", "Stopped waiting")
    );
}
