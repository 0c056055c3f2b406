//! Plays every submission against every other, in both roles.

use std::{net::Ipv4Addr, time::Duration};

use anyhow::{Result, ensure};
use futures::{StreamExt, stream};
use shared::battleship::tcp::{Role, Settings};
use tokio::{
    net::TcpStream,
    time::{Instant, timeout},
};

use super::{
    class::Student,
    program::{Launch, Port, Running, Venue},
    results::{self, Pairing, Played},
    sitting::{Sitting, Unbuilt, progress},
    tap::{Judged, Tap},
};
use crate::{
    network,
    output::say,
    peer::{dial_patiently, listen},
};

const PAGE: &str = "tournament.html";
const REDRAW: Duration = Duration::from_secs(1);
/// For a program that has failed to finish its trace.
const DYING: Duration = Duration::from_millis(500);
const HOST: Ipv4Addr = Ipv4Addr::LOCALHOST;

/// One side of a game that is about to be played.
struct Defender<'a> {
    student: &'a Student,
    launch: &'a Launch,
}

/// A submission that was built, with how its answers are false if they are.
type Entrant = Result<Option<String>, Unbuilt>;

/// Why a game did not begin, and whose fault that is.
struct NoGame(Option<Role>, String);

/// Writes the results, and gives a last word for the teacher.
pub(crate) async fn tournament(sitting: &Sitting) -> Result<String> {
    let students = &sitting.class.students;
    let names: Vec<&str> = students.iter().map(|student| student.name.as_str()).collect();
    // By rounds, so that everyone's row fills at once, and nobody's program runs in every job.
    let n = students.len();
    let pairs = (1..n).flat_map(|gap| (0..n).map(move |i| [i, (i + gap) % n]));
    let players = |pair: [usize; 2]| {
        Some([
            player(&students[pair[0]], Role::Connector)?,
            player(&students[pair[1]], Role::Listener)?,
        ])
    };
    let pairs: Vec<_> = pairs.filter_map(|pair| Some((pair, players(pair)?))).collect();
    ensure!(
        !pairs.is_empty(),
        "A tournament needs two submissions, and commands to listen and to connect."
    );
    let (total, mut pairings) = (pairs.len(), Vec::new());
    sitting.save(PAGE, results::page(&names, &pairings, total))?;
    say(format_args!("Open {} to follow the games.", sitting.out.join(PAGE).display()));

    let bar = progress("Preparing", n);
    let entrants =
        students.iter().map(async |student| (enter(sitting, student).await, bar.inc(1)).0);
    let entrants: Vec<Entrant> = stream::iter(entrants).buffered(sitting.jobs).collect().await;
    drop(bar);
    let (bar, mut drawn) = (progress("Playing", total), Instant::now());
    let games = pairs.into_iter().map(async |(students, players)| {
        let entrant = |role: Role| entrants[students[role as usize]].as_ref();
        let unbuilt = Role::ALL.iter().find_map(|&role| Some((role, entrant(role).err()?)));
        if let Some((role, Unbuilt { cause, story })) = unbuilt {
            let (cause, story) = (cause.clone(), story.clone());
            return Pairing { students, played: Played::Not(Some(role)), cause, story };
        }
        let mut pairing = pair(students, &players, sitting.class.settings).await;
        if let Played::Won(role) | Played::Failed(Some(role)) = pairing.played
            && let Ok(Some(lie)) = entrant(role)
        {
            pairing.played = Played::Failed(Some(role));
            pairing.cause =
                format!("Its answers are false, as a game against the check showed. {lie}");
        }
        pairing
    });
    let mut games = stream::iter(games).buffer_unordered(sitting.jobs);
    let mut is_stale = false;
    loop {
        match timeout(REDRAW, games.next()).await {
            Ok(None) => break,
            Ok(Some(pairing)) => {
                pairings.push(pairing);
                bar.inc(1);
                is_stale = true;
            }
            Err(_) => {}
        }
        if is_stale && drawn.elapsed() >= REDRAW {
            // A browser on Windows may hold the file for a moment, and the next try will do.
            is_stale = sitting.save(PAGE, results::page(&names, &pairings, total)).is_err();
            drawn = Instant::now();
        }
    }
    pairings.sort_by_key(|pairing| pairing.students);
    sitting.save(PAGE, results::page(&names, &pairings, total))?;
    sitting.save("pairings.csv", results::pairings(&names, &pairings)?)?;
    let finished = pairings.iter().filter(|pairing| pairing.winner().is_some()).count();
    let rest = if finished < total { ", and the rest failed or could not begin" } else { "" };
    let table = sitting.out.join("pairings.csv");
    Ok(format!(
        "{finished} of {total} games were finished{rest}. The results are in {}.",
        table.display()
    ))
}

/// A program that says miss to everything would sink every classmate before that could show, so
/// each first plays the check, which is slow to sink.
async fn enter(sitting: &Sitting, student: &Student) -> Entrant {
    sitting.build(student).await?;
    let Some((role, launch)) = student.roles.first() else { return Ok(None) };
    let _port = Port::reserve(student.port).await;
    Ok(student.check(*role, launch, 1, false).await.false_answers)
}

fn player(student: &Student, role: Role) -> Option<Defender<'_>> {
    let (_, launch) = student.roles.iter().find(|(its, _)| *its == role)?;
    Some(Defender { student, launch })
}

async fn pair(students: [usize; 2], players: &[Defender<'_>; 2], settings: Settings) -> Pairing {
    let _ports = Port::reserve(players.iter().filter_map(|player| player.student.port)).await;
    let (mut running, mut story) = ([None, None], String::new());
    // Only its own exit can explain anything. The other's may follow from it.
    let stopper;
    let (played, mut cause) = match meet(players, &mut running).await {
        Err(NoGame(role, why)) => {
            stopper = role;
            (Played::Not(role), why)
        }
        Ok((ends, _port)) => {
            let timeout = players[0].student.timeout.max(players[1].student.timeout);
            let tap = Tap { settings, timeout, stays: false };
            let watch = tap.between(ends, |line| story += &(line + "\n")).await;
            story += &format!("\n{}\n", Judged(&watch));
            stopper = Role::ALL.iter().copied().find(|&role| watch.was_stopped_by(role));
            match (watch.winner(), watch.culprit()) {
                (Some(winner), _) => (Played::Won(winner), String::new()),
                (_, Some((role, why))) => (Played::Failed(Some(role)), why),
                (None, None) => (Played::Failed(None), String::new()),
            }
        }
    };
    for (&role, running) in Role::ALL.iter().zip(running) {
        let grace = if stopper == Some(role) { DYING } else { Duration::ZERO };
        let Some(running) = running else { continue };
        let Some(run) = running.end(grace).await else { continue };
        story += &format!("\nThe {}: {run}", role.word());
        let clue = run.clue().filter(|_| stopper == Some(role) && stopper == played.at_fault());
        cause.extend(clue.map(|clue| format!(" {clue}")));
    }
    Pairing { students, played, cause, story }
}

/// Starts both programs, and connects to each. The connector comes first, so that our port is free
/// again if the listener has the same one hard-coded.
async fn meet(
    [connector, listener]: &[Defender<'_>; 2],
    running: &mut [Option<Running>; 2],
) -> Result<([TcpStream; 2], Port), NoGame> {
    let ours = |error: anyhow::Error| NoGame(None, error.to_string());
    let start = |player: &Defender<'_>, port| {
        let base = player.student.settings.base;
        player.launch.start(Venue { host: HOST.to_string(), port, base }).map_err(ours)
    };
    let (door, address) =
        listen((HOST, connector.student.port.unwrap_or(0)).into()).map_err(ours)?;
    let call = timeout(connector.student.timeout, network::accept(&door));
    let call = running[0].insert(start(connector, address.port())?).during(call).await;
    let (caller, _) = call
        .and_then(Result::ok)
        .ok_or_else(|| NoGame(Some(Role::Connector), "It did not connect.".into()))?;
    drop(door);

    let free = Port::any().map_err(ours)?;
    let port = listener.student.port.unwrap_or(free.number());
    let unused = network::listen((HOST, port).into()).map(drop);
    unused.map_err(|_| NoGame(None, format!("Port {port} is in use. End what is using it.")))?;
    let to = format!("{HOST}:{port}").parse().map_err(|error| ours(anyhow::Error::new(error)))?;
    let call = dial_patiently(&to, listener.student.timeout);
    match running[1].insert(start(listener, port)?).during(call).await {
        Some(Ok(called)) => Ok(([caller, called], free)),
        None if port == address.port() => Err(NoGame(
            None,
            format!(
                "Both use port {port}, and the listener cannot share it. It needs SO_REUSEADDR, or another port."
            ),
        )),
        _ => Err(NoGame(Some(Role::Listener), "It did not listen.".into())),
    }
}
