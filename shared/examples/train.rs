//! Writes the hard level's weights to standard output. `make weights` puts them in place.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    io::stdout().write_all(&shared::battleship::engine::train())
}
