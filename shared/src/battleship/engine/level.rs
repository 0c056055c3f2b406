use crate::choice::choice;

choice! {
    /// How well the computer shoots.
    Level {
        /// Searches cells of one colour, and follows up a hit by the odds.
        Medium = "medium",
        /// Shoots at random, and beside a hit.
        Easy = "easy",
        /// Always shoots by the odds, weighted towards the places where a fleet hides best.
        Hard = "hard",
    }
}
