use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks even after a panic elsewhere, so that one connection's bug cannot stop the others.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
