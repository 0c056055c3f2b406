//! CSV that a spreadsheet opens as it was meant.

/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// With the full-width forms, which some spreadsheets take too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// A spreadsheet that splits at one of these ignores our quotes, which are no longer at a cell's start.
const OTHER_SEPARATORS: [char; 4] = [';', '\t', '\r', '\n'];

pub fn csv(
    rows: impl Iterator<Item = impl IntoIterator<Item: AsRef<str>>>,
) -> anyhow::Result<Vec<u8>> {
    separated_by(b',', rows)
}

pub fn separated_by(
    separator: u8,
    rows: impl Iterator<Item = impl IntoIterator<Item: AsRef<str>>>,
) -> anyhow::Result<Vec<u8>> {
    let mut writer =
        csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row.into_iter().map(|cell| as_text(cell.as_ref())))?;
    }
    Ok(writer.into_inner()?)
}

/// Puts an apostrophe before whatever could begin a formula.
fn as_text(cell: &str) -> String {
    // A negative number is no formula, and nor is a dash that stands for nothing.
    if cell
        .strip_prefix('-')
        .is_some_and(|rest| rest.chars().all(|c| matches!(c, '0'..='9' | '.' | ',')))
    {
        return cell.into();
    }
    let mut text = String::new();
    for part in cell.split_inclusive(OTHER_SEPARATORS) {
        if part
            .trim_start_matches(|c: char| c.is_whitespace() || c == '"')
            .starts_with(FORMULA_STARTS)
        {
            text.push('\'');
        }
        text.push_str(part);
    }
    text
}

#[test]
fn no_separator_leaves_a_cell_that_begins_a_formula() {
    for (cell, text) in [
        ("=1+1", "'=1+1"),
        ("-1+1", "'-1+1"),
        ("-1.5", "-1.5"),
        ("x;=1+1;", "x;'=1+1;"),
        ("x; \"@A1", "x;' \"@A1"),
        ("x\t-1\n＝2", "x\t'-1\n'＝2"),
        ("Anne-Marie; 1+1", "Anne-Marie; 1+1"),
    ] {
        assert_eq!(as_text(cell), text);
    }
}
