//! Finds the JSON in an answer that a model has put in a Markdown fence.

/// The content of the answer's only fenced block, or else the whole answer. With two blocks it does not guess.
pub(super) fn unfenced(answer: &str) -> &str {
    if answer.trim_start().starts_with('{') {
        return answer;
    }
    // JSON has no line feed inside a string, so a fence that starts a line is never part of the value.
    let mut fences = answer.match_indices("```").filter(|(at, _)| starts_line(answer, *at)).map(|(at, _)| at);
    let (Some(opening), closing, None) = (fences.next(), fences.next(), fences.next()) else { return answer };
    let block = &answer[opening + "```".len()..closing.unwrap_or(answer.len())];
    let after_language = block.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    after_language.trim_end().trim_end_matches("```")
}

fn starts_line(text: &str, at: usize) -> bool {
    let before = text[..at].trim_end_matches([' ', '\t']);
    before.is_empty() || before.ends_with('\n')
}

#[cfg(test)]
mod tests {
    use super::unfenced;

    #[test]
    fn one_block_is_read_and_two_are_not_guessed_between() {
        let json = r#"{"code": "```"}"#;
        for answer in ["#", "```json\n#\n```", "Here:\r\n```\r\n#\r\n```\r\nEnjoy.", "```json #```"] {
            assert_eq!(unfenced(&answer.replace('#', json)).trim(), json, "{answer}");
        }
        let two = "```\n{}\n```\nor\n```\n{}\n```";
        assert_eq!(unfenced(two), two);
    }
}
