//! CSV in which a person's text stays text.

pub(crate) fn csv(
    rows: impl Iterator<Item = impl IntoIterator<Item: AsRef<str>>>,
) -> anyhow::Result<Vec<u8>> {
    // The apostrophe keeps a spreadsheet from running the text as a formula.
    let inert = |cell: &str| {
        if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell.to_owned() }
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(|cell| inert(cell.as_ref())))?;
    }
    Ok(writer.into_inner()?)
}
