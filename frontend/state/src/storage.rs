//! Versioned JSON under text keys.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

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

/// The value in what is stored. A later format adds an arm.
fn unwrap(text: Option<String>) -> Option<Value> {
    let mut stored = serde_json::from_str::<Value>(&text?).ok()?;
    match stored["version"].as_str()? {
        "1" => Some(stored),
        "2" => stored.get_mut("value").map(Value::take),
        _ => None,
    }
}

impl dyn Storage + '_ {
    /// `None` for a value that is missing, damaged or from a later release.
    pub fn load<T: DeserializeOwned>(&self, area: Area, key: &str) -> Option<T> {
        serde_json::from_value(unwrap(self.get(area, key))?).ok()
    }

    /// Writes only what has changed, since every write wakes the other tabs.
    pub fn save<T: Serialize>(&mut self, area: Area, key: &str, value: &T) {
        self.save_json(area, key, serde_json::to_string(value).ok());
    }

    fn save_json(&mut self, area: Area, key: &str, value: Option<String>) {
        let text = value.map(|value| format!(r#"{{"version":"2","value":{value}}}"#));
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
