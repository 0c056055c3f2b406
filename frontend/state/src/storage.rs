//! Versioned JSON under text keys.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// Every tab reads and writes it, so a machine reads a value again before it changes it.
    Browser,
    /// It lasts through a reload, but not beyond the tab.
    Tab,
}

/// The browser's storage. Keys come without the `pegboard.` that they have there.
pub trait Storage {
    fn get(&self, area: Area, key: &str) -> Option<String>;
    /// `None` removes the key.
    fn set(&mut self, area: Area, key: &str, text: Option<String>);
    /// Those of [`Area::Browser`].
    fn keys(&self) -> Vec<String>;
}

/// A later format adds a variant. Serde reads every tagged enum, the relay's messages too, with one
/// deserialiser, so each stored type is compiled for that one alone.
#[derive(Serialize, Deserialize)]
#[serde(tag = "version")]
enum Versioned<T> {
    #[serde(rename = "1", skip_serializing)]
    First(T),
    #[serde(rename = "2")]
    Second { value: T },
}

impl dyn Storage + '_ {
    /// `None` for a value that is missing, damaged or from a later release.
    pub fn load<T: DeserializeOwned>(&self, area: Area, key: &str) -> Option<T> {
        let (Versioned::First(value) | Versioned::Second { value }) =
            serde_json::from_str(&self.get(area, key)?).ok()?;
        Some(value)
    }

    /// Writes only what has changed, since every write wakes the other tabs.
    pub fn save<T: Serialize>(&mut self, area: Area, key: &str, value: &T) {
        let text = serde_json::to_string(&Versioned::Second { value }).ok();
        if text.is_some() && text != self.get(area, key) {
            self.set(area, key, text);
        }
    }

    /// Every value of [`Area::Browser`] whose key begins with `prefix`.
    pub fn load_all<T: DeserializeOwned>(&self, prefix: &str) -> Vec<T> {
        let keys = self.keys().into_iter().filter(|key| key.starts_with(prefix));
        keys.filter_map(|key| self.load(Area::Browser, &key)).collect()
    }
}
