//! The list of each part's entries. crates/web/parts.txt describes its lines.

use crate::{Module, Part, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Export,
    Function,
    Hook,
    /// The places in the source that a panic would name.
    Locations,
}

struct Entry {
    kind: Kind,
    name: String,
    part: Part,
}

impl Entry {
    fn covers(&self, name: &str) -> bool {
        match self.name.split_once('*') {
            Some((start, end)) => name.starts_with(start) && name.ends_with(end),
            None => name == self.name,
        }
    }
}

pub struct Entries {
    pub part_names: Vec<String>,
    /// None of these is needed by another, so what two of them reach must be in a part before both.
    pub optional: Vec<Part>,
    entries: Vec<Entry>,
}

impl Entries {
    pub fn parse(text: &str) -> Result<Self> {
        let (mut part_names, mut optional, mut entries) = (Vec::new(), Vec::new(), Vec::new());
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (kind, name) = match line.split_once(' ') {
                Some(("part", name)) => {
                    part_names.push(name.into());
                    continue;
                }
                Some(("export", name)) => (Kind::Export, name),
                Some(("function", name)) => (Kind::Function, name),
                Some(("hook", name)) => (Kind::Hook, name),
                None if line == "optional" => {
                    optional.extend(part_names.len().checked_sub(1));
                    continue;
                }
                None if line == "locations" => (Kind::Locations, "*"),
                _ => return Err(format!("this line means nothing: {line}").into()),
            };
            let part = part_names.len().checked_sub(1).ok_or("the list must begin with a part")?;
            entries.push(Entry { kind, name: name.into(), part });
        }
        Ok(Self { part_names, optional, entries })
    }

    /// The part of the first line that covers a name, or else the first part.
    pub fn part_of(&self, kind: Kind, name: &str) -> Part {
        let mut entries = self.entries.iter();
        entries.find(|entry| entry.kind == kind && entry.covers(name)).map_or(0, |entry| entry.part)
    }

    pub fn last_part(&self) -> Part {
        self.part_names.len() - 1
    }

    /// An entry that was renamed or inlined would quietly bring all that is behind it forward.
    pub fn check(&self, module: &Module) -> Result<()> {
        let exists = |entry: &&Entry| match entry.kind {
            Kind::Export => module.exports.iter().any(|export| entry.covers(export.name)),
            _ => module.names.values().any(|name| entry.covers(name)),
        };
        match self.entries.iter().find(|entry| !exists(entry)) {
            Some(Entry { name, .. }) => {
                Err(format!("the wasm has no {name}; is it renamed, or inlined?").into())
            }
            None => Ok(()),
        }
    }
}
