//! The row that is being put together.

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Hole {
    pub(super) peg: Option<u8>,
    /// The peg stays for the next row.
    pub(super) held: bool,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Draft {
    holes: Vec<Hole>,
    /// Where the next peg goes. A full row has none until the player chooses one.
    cursor: Option<usize>,
}

impl Draft {
    pub(super) fn new(holes: u8) -> Self {
        Self { holes: vec![Hole::default(); holes.into()], cursor: Some(0) }
    }

    pub(super) fn hole(&self, index: usize) -> Hole {
        self.holes.get(index).copied().unwrap_or_default()
    }

    pub(super) fn cursor(&self) -> Option<usize> {
        self.cursor
    }

    /// `None` while a hole is empty.
    pub(super) fn pegs(&self) -> Option<Vec<u8>> {
        self.holes.iter().map(|hole| hole.peg).collect()
    }

    pub(super) fn put(&mut self, index: usize, peg: Option<u8>) {
        if let Some(hole) = self.holes.get_mut(index) {
            *hole = Hole { peg, held: hole.held && peg.is_some() };
            self.seek_empty_from(index);
        }
    }

    /// A first tap on a hole chooses it, and a second empties it.
    pub(super) fn tap(&mut self, index: usize) {
        if self.cursor.replace(index) == Some(index) {
            self.put(index, None);
        }
    }

    pub(super) fn step(&mut self, forward: bool) {
        let last = self.holes.len().saturating_sub(1);
        self.cursor = Some(
            self.cursor
                .map_or(last, |at| if forward { last.min(at + 1) } else { at.saturating_sub(1) }),
        );
    }

    /// Takes out the chosen peg, or else the nearest one before it that is not held.
    pub(super) fn backspace(&mut self) {
        let (count, from) = (self.holes.len(), self.cursor.unwrap_or(0));
        let chosen = self.cursor.filter(|&at| self.hole(at).peg.is_some());
        let mut before = (1..=count).map(|back| (from + count - back) % count);
        if let Some(index) =
            chosen.or_else(|| before.find(|&i| self.hole(i).peg.is_some() && !self.hole(i).held))
        {
            self.put(index, None);
        }
    }

    /// The chosen peg, or else the nearest one before it.
    pub(super) fn nearest_peg(&self) -> Option<usize> {
        let end = self.cursor.map_or(self.holes.len(), |at| at + 1);
        (0..end).rfind(|&index| self.hole(index).peg.is_some())
    }

    pub(super) fn toggle_hold(&mut self, index: usize) {
        if let Some(hole) = self.holes.get_mut(index) {
            hole.held = !hole.held && hole.peg.is_some();
        }
    }

    pub(super) fn next_row(&mut self) {
        self.holes.iter_mut().filter(|hole| !hole.held).for_each(|hole| hole.peg = None);
        self.seek_empty_from(0);
    }

    fn seek_empty_from(&mut self, index: usize) {
        self.cursor =
            (index..self.holes.len()).chain(0..index).find(|&i| self.hole(i).peg.is_none());
    }
}
