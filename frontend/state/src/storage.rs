//! Versioned JSON under text keys.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

const VERSION: &str = "2";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

#[derive(Deserialize)]
struct Head {
    version: String,
}

#[derive(Serialize, Deserialize)]
struct Versioned<V, T> {
    version: V,
    value: T,
}

impl dyn Storage + '_ {
    /// `None` for a value that is missing, damaged or from a later release.
    pub fn load<T: DeserializeOwned>(&self, area: Area, key: &str) -> Option<T> {
        let text = self.get(area, key)?;
        // Format 1 had the value's fields beside the version.
        let text = match serde_json::from_str::<Head>(&text).ok()?.version.as_str() {
            "1" => format!(r#"{{"version":"1","value":{text}}}"#),
            VERSION => text,
            _ => return None,
        };
        serde_json::from_str::<Versioned<String, T>>(&text).ok().map(|stored| stored.value)
    }

    /// Writes only what has changed, since every write wakes the other tabs.
    pub fn save<T: Serialize>(&mut self, area: Area, key: &str, value: &T) {
        let text = serde_json::to_string(&Versioned { version: VERSION, value }).ok();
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
