//! Tells what an answer only quotes from what it says.

/// For each byte, whether it is in Markdown's code, a block quote, a table or a list, or in a sentence about what it holds.
pub(super) fn quoted(text: &str) -> Vec<bool> {
    let mut is_quoted = vec![false; text.len()];
    mark_code(text, &mut is_quoted);
    mark_lines(text, &mut is_quoted);
    is_quoted
}

/// Marks what stands in a fence or between backticks, but not the opening itself.
fn mark_code(text: &str, is_quoted: &mut [bool]) {
    const FENCE: usize = 3;
    let mut at = 0;
    while let Some(found) = text[at..].find(['`', '~']) {
        let rest = &text[at + found..];
        let inside = rest.trim_start_matches(&rest[..1]);
        let opening = &rest[..rest.len() - inside.len()];
        // Tildes that end a cheerful sentence open nothing.
        let before = text[..at + found].trim_end_matches(' ');
        let may_open = opening.starts_with('`') || before.is_empty() || before.ends_with('\n');
        at = text.len() - inside.len();
        let length = if opening.len() >= FENCE && may_open {
            inside.find(opening).map_or(inside.len(), |end| end + opening.len())
        } else if opening.starts_with('`') {
            let end = inside.find(opening).filter(|end| !inside[..*end].contains("\n\n"));
            end.map_or(0, |end| end + opening.len())
        } else {
            0
        };
        is_quoted[at..at + length].fill(true);
        at += length;
    }
}

fn mark_lines(text: &str, is_quoted: &mut [bool]) {
    let (mut at, mut has_begun, mut may_be_code) = (0, false, false);
    for line in text.split_inclusive('\n') {
        let is_blank = line.trim().is_empty();
        // Indented code comes after a blank line.
        let is_code = may_be_code && (line.starts_with("    ") || line.starts_with('\t'));
        let begins_with = |marks: [&str; 2]| marks.iter().any(|mark| line.trim_start().starts_with(mark));
        let is_set_apart = begins_with([">", "| "]) || begins_with(["- ", "* "]) && !runs_into_markup(line);
        if is_code || is_set_apart || is_sentence_around_markup(line) {
            is_quoted[at..at + line.len()].fill(true);
        }
        has_begun |= !is_blank;
        may_be_code = is_code || is_blank && has_begun;
        at += line.len();
    }
}

/// A model that ends its list with a call leaves no space before it.
fn runs_into_markup(line: &str) -> bool {
    line.split_once(['<', '['])
        .is_some_and(|(before, _)| before.ends_with(|it: char| it.is_alphanumeric() || ".:".contains(it)))
}

/// As in "Qwen writes <tool_call>..</tool_call> to call it." A model that makes a call does not go on with its sentence.
fn is_sentence_around_markup(line: &str) -> bool {
    let Some((before, _)) = line.split_once(['<', '[', '{']) else { return false };
    let words = before.trim_end_matches([' ', '"', '\'', '“', '(', '*']);
    let is_mid_sentence =
        words.len() < before.len() && words.ends_with(|it: char| it.is_alphanumeric() || it == ',');
    is_mid_sentence && line.trim_end().ends_with(['.', '!', '?', ':'])
}
