//! A person plays their own program once, and gets a file that answers its prompts as they did.

mod session;
mod transcript;

use std::path::Path;

use anyhow::{Result, ensure};
use shared::battleship::tcp::{Role, Settings};
use toml_edit::{Array, DocumentMut, InlineTable, Value, value};

use self::transcript::Answer;
use crate::{files::save, toml_file::TomlFile};

pub(crate) struct Recording {
    pub(crate) command: String,
    /// The program's.
    pub(crate) role: Role,
    /// Hard-coded in the program.
    pub(crate) port: Option<u16>,
    pub(crate) build: Option<String>,
    pub(crate) settings: Settings,
}

impl Recording {
    /// What the file has for the other role stays. Gives the last words for the person.
    pub(crate) async fn write_to(&self, path: &Path) -> Result<String> {
        let mut file = DocumentMut::new();
        if path.exists() {
            let earlier = TomlFile::read(path)?;
            earlier.parse::<toml::Table>()?;
            file = earlier.text().parse()?;
        }
        let (answers, warnings) = session::play(self).await?.answers(self.settings.base);
        let tells_the_port = |text: &String| text.contains("{port}");
        ensure!(
            self.port.is_some()
                || tells_the_port(&self.command)
                || answers.iter().flat_map(|answer| &answer.replies).any(tells_the_port),
            "Your program was never told its port, so nothing was written. Put {{port}} in the command, or give --port."
        );
        let (key, other) =
            if self.role == Role::Listener { ("listen", "connect") } else { ("connect", "listen") };
        if let Some(build) = &self.build {
            file["build"] = value(build);
        }
        if let Some(port) = self.port {
            file["port"] = value(i64::from(port));
        }
        file[key] = value(&self.command);
        let earlier = file
            .remove("answers")
            .and_then(|item| item.into_value().ok()?.as_array().cloned())
            .unwrap_or_default();
        let is_for_this_role = |answer: &Value| {
            answer.as_inline_table().and_then(|table| table.get("role")?.as_str()) == Some(key)
        };
        let all = answers
            .into_iter()
            .map(|answer| entry(answer, key))
            .chain(earlier.into_iter().filter(|answer| !is_for_this_role(answer)));
        let mut list = Array::new();
        for answer in all {
            list.push_formatted(answer.decorated("\n  ", ""));
        }
        list.set_trailing_comma(true);
        list.set_trailing("\n");
        file["answers"] = value(list);
        save(path, file.to_string())?;

        let next = if file.contains_key(other) {
            "Hand it in with your program.".into()
        } else {
            format!("Now record the other role, with --role {other}.")
        };
        Ok(warnings
            .into_iter()
            .chain([format!("Wrote {}. {next}", path.display())])
            .collect::<Vec<_>>()
            .join("\n"))
    }
}

fn entry(Answer { prompt, replies }: Answer, role: &str) -> Value {
    let reply = match &replies[..] {
        [only] => only.into(),
        all => Value::from_iter(all),
    };
    InlineTable::from_iter([("prompt", prompt.into()), ("reply", reply), ("role", role.into())])
        .into()
}
