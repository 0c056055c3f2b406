/// Holds the machine for the components, which read it and send it intents.
pub(crate) type Mastermind = crate::controller::Controller<state::mastermind::Mastermind>;
