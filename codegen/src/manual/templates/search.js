// @ts-check
// Adds names and numbers to mdBook's search, and scrolls to the match when a hit is followed.
// mdBook finds only English words: it drops `any` and `all`, and knows no values and no Rust names.
"use strict";

/**
 * A record of names.js, which `name_index.rs` writes.
 * @typedef {{ name: string, about: string, address: string, rust: string[], value: string | null }} Name
 */

(() => {
    /** How many names that only begin with the query are listed, after the hits in the text. */
    const MOST_PREFIX_HITS = 30;

    /** @type {string} */
    // @ts-expect-error: each page of mdBook declares it.
    const root = path_to_root;
    const globals = /** @type {Window & { clspecNames?: Name[] }} */ (window);
    const field = /** @type {HTMLInputElement} */ (document.getElementById("mdbook-searchbar"));
    const header = /** @type {HTMLElement} */ (document.getElementById("mdbook-searchresults-header"));
    const results = /** @type {HTMLElement} */ (document.getElementById("mdbook-searchresults"));

    /**
     * The query in decimal, if it is a number such as `-54` or `0x1102`.
     * @param {string} query
     * @returns {string | undefined}
     */
    function decimal(query) {
        const [, sign, digits] = /^(-?)(0x[0-9a-f]+|[0-9]+)$/i.exec(query) ?? [];
        return digits && sign + BigInt(digits);
    }

    /**
     * The last `count` parts of a Rust path, in lower case and without the brackets of a call.
     * @param {string} path
     * @param {number} count
     * @returns {string}
     */
    function tail(path, count) {
        return path.replace("()", "").toLowerCase().split("::").slice(-count).join("::");
    }

    /**
     * The records that the query names, best first.
     * @param {Name[]} names
     * @param {string} query
     * @returns {Name[]}
     */
    function exactHits(names, query) {
        const value = decimal(query);
        const [member, word] = [tail(query, 2), tail(query, 1)];
        const hits = [
            ...names.filter((it) => it.name === query || it.value === value),
            ...names.filter((it) => it.rust.some((path) => path === query || path === `${query}()`)),
            ...names.filter((it) => it.rust.some((path) => tail(path, 2) === member)),
            ...names.filter((it) => it.name.toLowerCase() === word || it.rust.some((path) => tail(path, 1) === word)),
        ];
        return [...new Set(hits)];
    }

    /**
     * @param {Name} record
     * @returns {HTMLLIElement}
     */
    function listItem(record) {
        const link = document.createElement("a");
        link.href = root + record.address;
        link.textContent = record.name;
        const teaser = document.createElement("span");
        teaser.className = "teaser";
        teaser.textContent = record.about + (record.rust.length ? `. In Rust: ${record.rust.join(", ")}` : "");
        const item = document.createElement("li");
        item.className = "name-hit";
        item.append(link, teaser);
        return item;
    }

    /**
     * Puts the names around mdBook's hits, in its own list so that its keys work on them.
     * @returns {void}
     */
    function addNames() {
        const query = field.value.trim();
        const names = globals.clspecNames;
        if (!names || !query) {
            return;
        }
        results.querySelectorAll(".name-hit").forEach((item) => item.remove());
        const exact = exactHits(names, query);
        const prefix = query.toLowerCase();
        const longer = names.filter((it) => it.name.toLowerCase().startsWith(prefix) && !exact.includes(it));
        results.prepend(...exact.map(listItem));
        results.append(...longer.slice(0, MOST_PREFIX_HITS).map(listItem));
        const count = results.children.length;
        header.textContent = `${count || "No"} search result${count === 1 ? "" : "s"} for '${query}'.`;
        // Otherwise the line above would count as a new search.
        searches.takeRecords();
    }

    /** @returns {void} */
    function loadNames() {
        const script = document.createElement("script");
        script.src = `${root}names.js`;
        script.onload = addNames;
        document.head.append(script);
    }

    /**
     * mdBook marks the words of a followed hit, but scrolls only to the heading above them.
     * @param {string[]} words
     * @returns {void}
     */
    function showMatch(words) {
        const section = document.getElementById(decodeURIComponent(location.hash.slice(1)));
        const marks = [...document.querySelectorAll("main mark")].filter(
            (mark) => !section || section.compareDocumentPosition(mark) & Node.DOCUMENT_POSITION_FOLLOWING,
        );
        // The best place has the most of the words, and has them whole.
        const scores = marks.map((mark) => {
            const passage = (mark.closest("p, pre, dt, h1, h2, h3, h4, h5, h6") ?? mark).textContent ?? "";
            const whole = passage.toLowerCase().split(/\W+/);
            return words.filter((word) => whole.includes(word)).length;
        });
        marks[scores.indexOf(Math.max(...scores))]?.scrollIntoView({ block: "center", inline: "center" });
    }

    // mdBook writes the header anew for each search.
    const searches = new MutationObserver(addNames);
    searches.observe(header, { childList: true });
    const parameters = new URLSearchParams(location.search);
    if (parameters.has("search")) {
        loadNames();
    } else {
        field.addEventListener("focus", loadNames, { once: true });
    }
    const marked = parameters.get("highlight");
    if (marked) {
        // The browser jumps to the heading while the page loads, and the fonts then move the text.
        const show = () => document.fonts.ready.then(() => showMatch(marked.toLowerCase().split(" ")));
        window.addEventListener("load", () => requestAnimationFrame(show));
    }
})();
