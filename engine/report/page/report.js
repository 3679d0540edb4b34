const filters = document.getElementById("filters");
const findings = [...document.querySelectorAll("article")];

function applyFilters() {
  const kinds = new Set([...filters.querySelectorAll(":checked")].map((box) => box.value));
  const wanted = document.getElementById("search").value.trim().toLowerCase();
  let shown = 0;
  for (const finding of findings) {
    finding.hidden = !kinds.has(finding.dataset.kind) || !finding.textContent.toLowerCase().includes(wanted);
    shown += finding.hidden ? 0 : 1;
  }
  document.getElementById("shown").textContent = `Showing ${shown} of ${findings.length}`;
}

if (filters) {
  filters.addEventListener("input", applyFilters);
  filters.addEventListener("submit", (event) => event.preventDefault());
  applyFilters();
}
