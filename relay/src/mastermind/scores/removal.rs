//! Taking wins off the lists. `relay scores` does it beside a running relay, and can undo it.

use rusqlite::{Connection, Result, params};
use shared::mastermind::message::Win;

use super::wins::{WINS, win};

/// Few enough for one transaction that no player notices.
const AT_ONCE: usize = 200;

/// A win must fit every part that is given. Times are Unix milliseconds.
pub(crate) struct Selection {
    pub(crate) id: Option<i64>,
    pub(crate) name: Option<String>,
    pub(crate) since: Option<i64>,
    pub(crate) until: Option<i64>,
}

/// The worst first: removed in that order, each player's line changes only once.
pub(crate) fn select(
    db: &Connection,
    Selection { id, name, since, until }: &Selection,
) -> Result<Vec<Win>> {
    let mut query = db.prepare(&format!(
        "{WINS} WHERE id BETWEEN coalesce(?1, 0) AND coalesce(?1, 1 << 62)
         AND (?2 ISNULL OR ended >= ?2) AND (?3 ISNULL OR ended < ?3) ORDER BY score DESC, id DESC"
    ))?;
    // SQLite knows the case of ASCII letters only.
    let name = name.as_deref().map(str::to_lowercase);
    let fits =
        |win: &Win| name.as_ref().is_none_or(|name| *name == win.name.as_str().to_lowercase());
    let wins = query.query_map(params![id, since, until], win)?;
    wins.filter(|win| win.as_ref().map_or(true, fits)).collect()
}

/// If one was the record, the next best is.
pub(crate) fn remove(db: &mut Connection, wins: &[Win]) -> Result<()> {
    let removal: i64 =
        db.query_row("SELECT coalesce(max(removal), 0) + 1 FROM removed_wins", [], |row| {
            row.get(0)
        })?;
    let keep = "INSERT INTO removed_wins SELECT id, ladder, day, score, ? FROM wins WHERE id = ?";
    for wins in wins.chunks(AT_ONCE) {
        let transaction = db.transaction()?;
        for win in wins {
            transaction.prepare_cached(keep)?.execute([removal, win.id])?;
            transaction.prepare_cached("DELETE FROM wins WHERE id = ?")?.execute([win.id])?;
        }
        transaction.commit()?;
    }
    Ok(())
}

/// Puts back the wins of the latest removal, and gives them with the best last.
pub(crate) fn undo_removal(db: &mut Connection) -> Result<Vec<Win>> {
    let latest = "SELECT id, name, score, removed_wins.day FROM removed_wins JOIN games USING (id)
                  WHERE removal = (SELECT max(removal) FROM removed_wins) ORDER BY score DESC, id DESC";
    let wins: Vec<Win> = db.prepare(latest)?.query_map([], win)?.collect::<Result<_>>()?;
    let put_back = "INSERT INTO wins SELECT id, ladder, day, score FROM removed_wins WHERE id = ?";
    // Of equal wins, the first to be listed stays on its player's line.
    for wins in wins.rchunks(AT_ONCE) {
        let transaction = db.transaction()?;
        for win in wins.iter().rev() {
            transaction.prepare_cached(put_back)?.execute([win.id])?;
            transaction
                .prepare_cached("DELETE FROM removed_wins WHERE id = ?")?
                .execute([win.id])?;
        }
        transaction.commit()?;
    }
    Ok(wins)
}

pub(crate) fn is_by_a_program(db: &Connection, win: &Win) -> Result<bool> {
    db.query_row("SELECT NOT by_person FROM games WHERE id = ?", [win.id], |row| row.get(0))
}
