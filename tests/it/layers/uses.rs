//! Which modules of a crate use which, as its paths show.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// A module's place in its crate, or a path as it is written.
type Names = Vec<String>;
/// For each module, such as `call/wait`, those beside it that it uses. A folder stands for all that it holds.
pub type Uses = BTreeMap<String, BTreeSet<String>>;

struct Module {
    tokens: Vec<String>,
    paths: Vec<Names>,
}

struct Crate(BTreeMap<Names, Module>);

pub fn uses(lines: Vec<(PathBuf, String)>) -> Uses {
    let source = Crate::new(lines);
    let mut uses = Uses::new();
    for (user, module) in &source.0 {
        let by_path = module.paths.iter().flat_map(|path| source.targets(user, path));
        for used in by_path.chain(source.extenders_called(user)) {
            // A folder's `mod.rs` and its files belong together, so they do not part anywhere.
            let Some(fork) = user.iter().zip(&used).position(|(a, b)| a != b) else { continue };
            uses.entry(user[..=fork].join("/")).or_default().insert(used[..=fork].join("/"));
        }
    }
    uses
}

/// Each group of modules in which every one leads to every other.
pub fn circles(uses: &Uses) -> BTreeSet<Vec<&str>> {
    let reached_from = |start: &str| {
        let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(&uses[start]));
        while let Some(module) = waiting.pop() {
            if reached.insert(module.as_str()) {
                waiting.extend(uses.get(module).into_iter().flatten());
            }
        }
        reached
    };
    let reach = BTreeMap::from_iter(uses.keys().map(|it| (it.as_str(), reached_from(it))));
    let circle_of = |module: &&str| {
        let leads_back = |other: &&str| reach.get(other).is_some_and(|it| it.contains(module));
        Vec::from_iter(reach[module].iter().copied().filter(leads_back))
    };
    reach.keys().map(circle_of).filter(|circle| !circle.is_empty()).collect()
}

impl Crate {
    fn new(lines: Vec<(PathBuf, String)>) -> Self {
        let mut files = BTreeMap::<Names, Vec<String>>::new();
        for (path, line) in lines {
            let mut place =
                Names::from_iter(path.with_extension("").iter().map(|it| it.display().to_string()));
            place.retain(|name| name != "mod" && name != "lib");
            files.entry(place).or_default().extend(tokens(&line));
        }
        Self(
            files
                .into_iter()
                .map(|(place, tokens)| (place, Module { paths: paths(&tokens), tokens }))
                .collect(),
        )
    }

    /// The modules that a path leads to. A glob stands for each name that its user has.
    fn targets(&self, user: &[String], path: &[String]) -> Vec<Names> {
        let Some(start) = path.strip_suffix(&["*".to_owned()]) else { return vec![self.resolve(user, path)] };
        let names = BTreeSet::from_iter(&self.0[user].tokens);
        names
            .into_iter()
            .map(|name| self.resolve(user, &[start, std::slice::from_ref(name)].concat()))
            .collect()
    }

    /// The module that declares what a path names, past any re-export. A path that leaves the crate stays at `user`.
    fn resolve(&self, user: &[String], path: &[String]) -> Names {
        let mut place = user.to_vec();
        for (position, name) in path.iter().enumerate() {
            let child = [&place[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "self" => {}
                "crate" => place.clear(),
                "super" => place.truncate(place.len().saturating_sub(1)),
                _ if self.0.contains_key(&child) => place = child,
                _ if position == 0 => break,
                _ => return self.exporter(&place, name).unwrap_or(place),
            }
        }
        place
    }

    /// Where, below it, a folder takes this name from.
    fn exporter(&self, folder: &[String], name: &String) -> Option<Names> {
        self.0.get(folder)?.paths.iter().find_map(|path| {
            let (last, start) = path.split_last()?;
            if last != name && last != "*" || start.iter().any(|it| it == "crate" || it == "super") {
                return None;
            }
            let child = Some(self.resolve(folder, start)).filter(|it| it.len() > folder.len())?;
            self.exporter(&child, name).or((last == name || self.0[&child].declares(name)).then_some(child))
        })
    }

    /// The files beside this one whose methods on a trait object it calls, for which it needs no path.
    fn extenders_called(&self, user: &Names) -> Vec<Names> {
        let calls = |name: &String| self.0[user].tokens.windows(3).any(|it| it == [".", name, "("]);
        let Some((_, folder)) = user.split_last() else { return Vec::new() };
        // A call of a name that the folder has twice could be of either.
        let is_unique = |name: &&String| {
            let in_folder = self.0.iter().filter(|(place, _)| place.starts_with(folder));
            in_folder.flat_map(|(_, it)| it.tokens.windows(2)).filter(|it| *it == ["fn", name]).count() == 1
        };
        let is_beside = |place: &Names| place.len() == user.len() && place.starts_with(folder);
        let beside = self.0.iter().filter(|(place, _)| is_beside(place));
        beside
            .filter(|(_, module)| module.methods_on_dyn().filter(is_unique).any(calls))
            .map(|(place, _)| place.clone())
            .collect()
    }
}

impl Module {
    fn declares(&self, name: &str) -> bool {
        let kinds = ["const", "enum", "fn", "static", "struct", "trait", "type"];
        let mut depth = 0;
        self.tokens.windows(2).any(|pair| {
            depth += nesting(&pair[0]);
            depth == 0 && kinds.contains(&pair[0].as_str()) && pair[1] == name
        })
    }

    fn methods_on_dyn(&self) -> impl Iterator<Item = &String> {
        let (mut depth, mut is_on_dyn) = (0, false);
        self.tokens.windows(2).filter_map(move |pair| {
            depth += nesting(&pair[0]);
            if depth == 0 {
                is_on_dyn = pair == ["impl", "dyn"] || is_on_dyn && pair[0] != "}";
            }
            (is_on_dyn && pair[0] == "fn").then_some(&pair[1])
        })
    }
}

fn nesting(token: &str) -> i32 {
    i32::from(token == "{") - i32::from(token == "}")
}

/// Words, `::` and single marks. A macro's `$crate` is one word, and so starts no path in this crate.
fn tokens(line: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|it: char| !it.is_alphanumeric() && !"_$".contains(it)).unwrap_or(rest.len());
        let length = if rest.starts_with("::") { 2 } else { word.max(first.len_utf8()) };
        tokens.push(rest[..length].to_owned());
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Every path, in a `use` or not, with lists spread out: `a::b` and `a::c::d` for `a::{b, c::d}`.
fn paths(tokens: &[String]) -> Vec<Names> {
    let (mut paths, mut path) = (Vec::new(), Names::new());
    // What stands before each list that is open.
    let mut prefixes: Vec<Names> = Vec::new();
    for window in tokens.windows(3) {
        let [before, token, after] = window else { unreachable!() };
        match token.as_str() {
            "::" | "," => {}
            "{" if before == "::" => prefixes.push(path.clone()),
            "}" => drop(prefixes.pop()),
            _ => {
                if before != "::" {
                    path = prefixes.last().cloned().unwrap_or_default();
                }
                path.push(token.clone());
                if after != "::" && path.len() > 1 {
                    paths.push(path.clone());
                }
            }
        }
    }
    paths
}
