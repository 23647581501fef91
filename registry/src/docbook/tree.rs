//! Small readers over a parsed page: elements by name, their text, and tables.

use roxmltree::Node;

/// The child elements called `name`.
pub fn children<'a, 'i>(
    node: Node<'a, 'i>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'i>> {
    node.children().filter(move |child| child.tag_name().name() == name)
}

/// The elements called `name` at any depth, `node` itself included.
pub fn descendants<'a, 'i>(
    node: Node<'a, 'i>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'i>> {
    node.descendants().filter(move |child| child.tag_name().name() == name)
}

/// The text inside `node`, with each run of white space as one space.
pub fn text(node: Node) -> String {
    joined(node, "")
}

/// Like [`text`], with a space at every tag too: cells often part their names by tags alone.
pub fn spaced_text(node: Node) -> String {
    joined(node, " ")
}

fn joined(node: Node, separator: &str) -> String {
    let pieces: Vec<&str> =
        node.descendants().filter(Node::is_text).filter_map(|text| text.text()).collect();
    pieces.join(separator).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// An `informaltable`, as rows of `entry` elements.
pub struct Table<'a, 'i> {
    /// The `informaltable` element.
    pub node: Node<'a, 'i>,
    /// The text of each column's title; empty if the table has no head.
    pub titles: Vec<String>,
    /// The cells of each row of the body.
    pub rows: Vec<Vec<Node<'a, 'i>>>,
}

impl<'a, 'i> Table<'a, 'i> {
    /// Every table inside `node`.
    pub fn all(node: Node<'a, 'i>) -> impl Iterator<Item = Self> {
        descendants(node, "informaltable").map(Self::new)
    }

    /// Reads the `informaltable` element `node`.
    pub fn new(node: Node<'a, 'i>) -> Self {
        let rows = |part| {
            let parts = children(node, "tgroup").flat_map(move |group| children(group, part));
            parts
                .flat_map(|part| children(part, "row"))
                .map(|row| children(row, "entry").collect::<Vec<_>>())
        };
        let titles = rows("thead").next().unwrap_or_default().into_iter().map(text).collect();
        Self { node, titles, rows: rows("tbody").filter(|row| !row.is_empty()).collect() }
    }
}
