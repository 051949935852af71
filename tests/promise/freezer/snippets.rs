//! Turns the Rust blocks of a Markdown page into modules, as rustdoc turns them into programs.

pub fn of(page: &str, text: &str) -> String {
    let page_name = page.trim_end_matches(".md").to_lowercase().replace(['/', '-'], "_");
    let mut modules = String::new();
    let mut lines = text.lines().map(str::trim_end).zip(1..);
    while let Some((_, number)) = lines.find(|(line, _)| ["```rust", "```rust,no_run"].contains(&line.trim()))
    {
        let block = lines.by_ref().map(|(line, _)| line).take_while(|line| line.trim() != "```");
        let mut code: String = block.map(|line| format!("{}\n", unhidden(line))).collect();
        if !code.contains("fn main(") {
            code = format!("fn main() -> impl Sized {{\n{code}}}\n");
        }
        modules += &format!("mod {page_name}_{number} {{\n{code}}}\n\n");
    }
    modules
}

fn unhidden(line: &str) -> &str {
    match line.trim_start() {
        "#" => "",
        trimmed => trimmed.strip_prefix("# ").unwrap_or(line),
    }
}
