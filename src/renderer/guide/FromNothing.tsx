const EXAMPLE = `---
id: SR-01
type: SR
title: Refuse an empty order
---

The shop MUST refuse an order with no items.`;

export const FromNothing = () => (
  <section className="stack tight" aria-label="Nothing to bring in?">
    <h2>Nothing to bring in?</h2>
    <p className="muted">
      Save a Markdown file like this one anywhere in the folder, and it appears at once.
    </p>
    <pre className="output">{EXAMPLE}</pre>
  </section>
);
