// Typeset a few formulas at a time, so that a page with hundreds of them never stops responding.
window.formulasReady = (async () => {
  const AT_A_TIME = 12;
  const formulas = MathJax.startup.elements;
  MathJax.startup = { typeset: false };
  const script = document.head.appendChild(document.createElement("script"));
  await new Promise((onload) => Object.assign(script, { onload, src: "deck-assets/mathjax.js" }));
  await MathJax.startup.promise;

  // Formulas change the height of what is above a heading that the address names.
  let target = document.querySelector(":target");
  for (const move of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(move, () => (target = null), { once: true, passive: true });
  }
  for (let start = 0; start < formulas.length; start += AT_A_TIME) {
    const some = formulas.slice(start, start + AT_A_TIME);
    await MathJax.typesetPromise(some);
    for (const svg of some.flatMap((each) => [...each.querySelectorAll("mjx-container > svg")])) {
      svg.style.setProperty("--width", svg.getAttribute("width"));
    }
    target?.scrollIntoView({ behavior: "instant" });
    await new Promise((resume) => setTimeout(resume));
  }
})();
