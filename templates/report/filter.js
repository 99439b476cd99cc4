const form = document.querySelector("form");
const search = form.querySelector("[type=search]");
const kind = form.querySelector("select");
const toggles = [...form.querySelectorAll("[type=checkbox]")];
const moduleButtons = [...document.querySelectorAll("nav button")];

const sections = [...document.querySelectorAll("section")].map((section) => ({
  element: section,
  articles: [...section.querySelectorAll("article")].map((article) => {
    const shared = `${section.dataset.module} ${article.querySelector("h3").textContent}`;
    const rows = [...article.querySelectorAll("li")].map((row) => ({
      element: row,
      text: `${shared} ${row.textContent}`.toLowerCase(),
      summary: `${shared} ${row.querySelector("summary")?.textContent}`.toLowerCase(),
      details: row.querySelector("details"),
    }));
    return { element: article, rows };
  }),
}));

let chosenModule;

/** Hides the rows that the search and the kind rule out, and gives the number left. */
function filterArticle({ element, rows }, words) {
  const isWanted = kind.value === "" || kind.value === element.dataset.kind;
  const holdsAll = (text) => words.every((word) => text.includes(word));
  let count = 0;
  for (const row of rows) {
    const isShown = isWanted && holdsAll(row.text);
    row.element.hidden = !isShown;
    // A match among the further places would otherwise stay out of sight.
    if (row.details) row.details.open = isShown && !holdsAll(row.summary);
    if (isShown) count++;
  }
  element.hidden = count === 0;
  return count;
}

function update() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const toggle of toggles) {
    let total = 0;
    for (const { element, articles } of sections) {
      if (element.dataset.group !== toggle.value) continue;
      const isChosen = (chosenModule ?? element.dataset.module) === element.dataset.module;
      const count = articles.reduce((sum, article) => sum + filterArticle(article, words), 0);
      element.hidden = !toggle.checked || !isChosen || count === 0;
      if (isChosen) total += count;
    }
    toggle.parentElement.querySelector("output").value = total;
  }
  for (const button of moduleButtons) button.ariaPressed = String(button.value === chosenModule);
  document.getElementById("empty").hidden = sections.some(({ element }) => !element.hidden);
}

for (const button of moduleButtons) {
  button.addEventListener("click", () => {
    chosenModule = chosenModule === button.value ? undefined : button.value;
    update();
  });
}
kind.addEventListener("input", () => {
  if (kind.value === "description") toggles.at(-1).checked = true;
});
form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
form.hidden = false;
update();
