"""Whole statements in our own words, laid out as doocs/leetcode lays them out: as files, or as an archive's bytes."""

import base64
import io
import tarfile
import zipfile
from urllib.parse import quote

# One grey pixel.
PNG = base64.b64decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==")

WHOLE = """
<p>Pick two entries of <code>nums</code>&nbsp;so that:</p>

<ul>
\t<li>they stand at <strong>different</strong> places, and</li>
\t<li>they add up to <code>target</code>.</li>
</ul>

<p><strong class="example">Example 1:</strong></p>
<img alt="" src="https://example.org/pair.png" />
<pre>
<strong>Input:</strong> nums = [6,1,2], target = 3
<strong>Output:</strong> [1,2]
</pre>

<p><strong>Constraints:</strong></p>

<ul>
\t<li><code>2 &lt;= nums.length &lt;= 10<sup>2</sup></code></li>
</ul>
"""


def page(frontend_id, slug, html=WHOLE, solutions="spoiler"):
    """Return one problem's file in the repository: its path and its text."""
    start = frontend_id // 100 * 100
    path = f"leetcode-main/solution/{start:04d}-{start + 99:04d}/{frontend_id:04d}.A Title/README_EN.md"
    return path, (
        f"---\ncomments: true\n---\n\n# [{frontend_id}. A Title](https://leetcode.com/problems/{slug})\n\n"
        f"## Description\n\n<!-- description:start -->\n{html}\n<!-- description:end -->\n\n"
        f"## Solutions\n\n{solutions}\n"
    )


def picture(frontend_id, name, content=PNG):
    """Return the address by which a statement shows a picture, and its file in the repository: path and bytes."""
    path = page(frontend_id, "")[0].replace("README_EN.md", f"images/{name}")
    return f"https://example.org/{quote(path)}", (path, content)


def tar_of(pages):
    """Return a gzipped tar archive of the pages."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for path, text in pages:
            member, content = tarfile.TarInfo(path), text if isinstance(text, bytes) else text.encode()
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def zip_of(pages):
    """Return a zip archive of the pages."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in pages:
            archive.writestr(path, text)
    return buffer.getvalue()
