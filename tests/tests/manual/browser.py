"""Reads the built manual in Chromium, as a user would: browser.py SITE. `cargo xtask docs` builds the site."""

import os
import shutil
import sys
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

SITE = Path(sys.argv.pop(1)).resolve()
DESKTOP, PHONE = 1400, 390
# One of each kind, and those with the widest content.
PAGES = [
    "index",
    "notices",
    "contents/commands",
    "overview/queries",
    "overview/formats",
    "reference/clGetDeviceInfo",
    "reference/clEnqueueNDRangeKernel",
    "reference/cl_khr_3d_image_writes",
    "reference/cl_khr_external_memory_android_hardware_buffer",
    "reference/read_imagef",
    "reference/sin",
    "1.2/clGetDeviceInfo",
]

# The least contrast between a link and what lies behind it, by the formula of WCAG 2.
LEAST_CONTRAST = """
const channels = (color) => color.match(/[\\d.]+/g).map(Number);
const linear = (c) => (c /= 255) <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4;
const luminance = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
const behind = (element) => {
    const color = channels(getComputedStyle(element).backgroundColor);
    return color[3] === 0 ? behind(element.parentElement) : color;
};
return Math.min(...[...document.querySelectorAll("main a:not(.header), main a code")].map((link) => {
    const both = [channels(getComputedStyle(link).color), behind(link)].map(luminance);
    return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05);
}));
"""

# Whether the element is on the screen, and is what a click on its middle would hit.
IS_IN_VIEW = """
const box = arguments[0].getClientRects()[0];
return arguments[0].contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));
"""


class Manual(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["headless", "disable-gpu", "disable-background-networking", "disable-component-update"]:
            options.add_argument(f"--{flag}")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, page, width=DESKTOP):
        screen = {"width": width, "height": 844, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        self.browser.get(f"{SITE.as_uri()}/{page}.html")

    def wait(self, condition, what):
        return WebDriverWait(self.browser, 60, poll_frequency=0.1).until(lambda _: condition(), what)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def search(self, query):
        """Types the query, and gives the links of the hits."""
        field = self.all("#mdbook-searchbar")[0]
        if not field.is_displayed():
            self.all("#mdbook-search-toggle")[0].click()
        field.clear()
        field.send_keys(query)
        header = self.all("#mdbook-searchresults-header")[0]
        is_loaded = lambda: self.browser.execute_script("return Boolean(window.clspecNames)")
        self.wait(lambda: f"'{query}'" in header.text and is_loaded(), f"no answer to {query}")
        return self.all("#mdbook-searchresults a")

    def test_a_name_or_number_is_the_first_hit(self):
        self.open("reference/clFinish")
        for query, name in [
            ("-54", "CL_INVALID_WORK_GROUP_SIZE"),
            ("0x1102", "CL_MEM_SIZE"),
            ("4354", "CL_MEM_SIZE"),
            ("any", "any"),
            ("all", "all"),
            ("cospi", "cospi"),
            ("clgetdeviceinfo", "clGetDeviceInfo"),
            ("global_mem_size", "CL_DEVICE_GLOBAL_MEM_SIZE"),
            ("ChannelOrder", "cl_channel_order"),
            ("clspec::ChannelOrder::RGBA", "CL_RGBA"),
            ("ReadImagef", "read_imagef"),
        ]:
            with self.subTest(query):
                self.assertEqual(self.search(query)[0].text, name)
        self.assertEqual(self.search("zzzqx"), [])

    def test_enter_opens_a_constant_at_its_definition(self):
        self.open("index")
        self.search("0x1102")
        self.all("#mdbook-searchbar")[0].send_keys(Keys.ENTER)
        name = self.wait(lambda: self.all("#at-CL_MEM_SIZE + code"), "the page did not open")[0]
        self.assertIn("clGetMemObjectInfo.html", self.browser.current_url)
        self.wait(lambda: self.browser.execute_script(IS_IN_VIEW, name), "the name is not in view")

    def test_a_hit_on_a_long_page_is_in_view(self):
        for width in [DESKTOP, PHONE]:
            with self.subTest(width):
                self.open("index", width)
                hits = self.search("cache line")
                next(hit for hit in hits if "clGetDeviceInfo" in hit.get_attribute("href")).click()
                marks = self.wait(lambda: self.all("main mark"), "nothing is marked")
                is_in_view = lambda mark: self.browser.execute_script(IS_IN_VIEW, mark)
                self.wait(lambda: any(map(is_in_view, marks)), "no match is in view")

    def test_no_page_scrolls_sideways(self):
        overflow = """
            return Math.max(...["html", "#mdbook-content", "main"].map((selector) => {
                const element = document.querySelector(selector);
                return element.scrollWidth - element.clientWidth;
            }));"""
        for width in [DESKTOP, PHONE]:
            for page in PAGES:
                with self.subTest(page=page, width=width):
                    self.open(page, width)
                    self.assertEqual(self.browser.execute_script(overflow), 0)

    def test_a_wide_table_scrolls_by_itself(self):
        self.open("overview/queries", PHONE)
        scroll = "const box = document.querySelector('main table').parentElement; box.scrollLeft = 50;"
        self.assertEqual(self.browser.execute_script(scroll + "return box.scrollLeft"), 50)

    def test_links_are_readable_in_every_theme(self):
        self.addCleanup(self.browser.execute_script, "localStorage.clear()")
        self.open("reference/clGetImageInfo")
        for theme in ["light", "rust", "coal", "navy", "ayu"]:
            with self.subTest(theme):
                self.browser.execute_script("localStorage.setItem('mdbook-theme', arguments[0])", theme)
                self.browser.refresh()
                self.assertIn(theme, self.all("html")[0].get_attribute("class").split())
                self.assertGreaterEqual(self.browser.execute_script(LEAST_CONTRAST), 4.5)

    def test_a_builtin_leads_to_its_rust_function(self):
        self.open("reference/sinh")
        self.browser.find_element(By.LINK_TEXT, "clspec_builtins::sinh").click()
        self.assertIn("pub fn sinh", self.wait(lambda: self.all(".item-decl"), "no rustdoc")[0].text)


if __name__ == "__main__":
    unittest.main()
