// The rules page's Print button, which is hidden where scripts do not run.

const printButton = /** @type {HTMLElement} */ (document.getElementById('print'));
printButton.hidden = false;
printButton.addEventListener('click', () => print());
