// Of the words in which a witness describes a deal, shows those of the step on the table.

class StepWords extends HTMLElement {
  #follow = () => {
    const table = document.querySelector("card-deal");
    const step = Number(table instanceof HTMLElement ? table.dataset.step : 0);
    const figures = [...this.querySelectorAll("figure")];
    const reached = figures.filter((figure) => Number(figure.dataset.step) <= step);
    const current = reached.at(-1) ?? figures[0];
    for (const figure of figures) figure.classList.toggle("current", figure === current);
  };

  connectedCallback() {
    document.addEventListener("eldest-step", this.#follow);
    this.#follow();
  }

  disconnectedCallback() {
    document.removeEventListener("eldest-step", this.#follow);
  }
}

customElements.define("step-words", StepWords);
