//! Taking wins off the lists. `relay scores` does it to files of every format, beside a running relay.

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
         AND coalesce(touched >= ?2, true) AND coalesce(touched < ?3, true) ORDER BY score DESC, id DESC"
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
    wins.chunks(AT_ONCE).try_for_each(|wins| {
        let transaction = db.transaction()?;
        for win in wins {
            transaction.prepare_cached("DELETE FROM wins WHERE id = ?")?.execute([win.id])?;
        }
        transaction.commit()
    })
}
