use crate::world::Ticket;

/// Something that is fetched or worked out in the background.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Slow<T> {
    #[default]
    NotAsked,
    Pending(Ticket),
    Failed,
    Ready(T),
}

impl<T> Slow<T> {
    pub(crate) fn awaits(&self, ticket: Ticket) -> bool {
        matches!(self, Self::Pending(own) if *own == ticket)
    }
}
