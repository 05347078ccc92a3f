// Answers the game's buy button on a WooCommerce product's page. What follows the element says how: see Shop/Cart.php.

(() => {
  'use strict';

  /** Milliseconds after an addition in which a press is taken for the second half of a double press. */
  const DOUBLE_PRESS = 2000;
  /** Milliseconds to wait for the shop before following the plain link. */
  const PATIENCE = 30_000;

  let ignoredUntil = 0;

  /** @param {string} tag @param {object} properties */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /** @param {HTMLElement} region @param {string} text @param {HTMLElement[]} controls */
  function say(region, text, ...controls) {
    const card = make('div', {});
    card.append(make('span', { textContent: text }), ...controls);
    region.replaceChildren(card);
  }

  /** @param {HTMLElement} region @param {Order} order */
  function sayAdded(region, order) {
    const close = make('button', { type: 'button', textContent: '×', onclick: () => region.replaceChildren() });
    close.setAttribute('aria-label', order.close);
    say(region, order.added, make('a', { href: order.cartUrl, textContent: order.viewCart }), close);
  }

  /** @param {Order} order @returns {Promise<CartAnswer>} */
  async function send(order) {
    const body = new URLSearchParams({ product_id: order.product, quantity: '1' });
    const response = await fetch(order.endpoint, { method: 'POST', body, signal: AbortSignal.timeout(PATIENCE) });
    if (!response.ok) throw Error(`${order.endpoint} answered ${response.status}`);
    return response.json();
  }

  /** Brings the theme's cart up to date, as WooCommerce's own buttons do. @param {Order} order @param {CartAnswer} answer */
  function tellPage(order, { fragments = {}, cart_hash: hash }) {
    const { jQuery } = window;
    if (jQuery) {
      // A fragment's name is a selector of jQuery's. WooCommerce's script, which does this too, may not be loaded.
      for (const [selector, html] of Object.entries(fragments)) jQuery(selector).replaceWith(html);
      // Listeners expect the button that was pressed, and WooCommerce puts a link after it; so it is in no page.
      const button = make('a', {});
      Object.assign(button.dataset, { product_id: order.product, quantity: '1' });
      jQuery(document.body).trigger('added_to_cart', [fragments, hash, jQuery(button)]);
    } else {
      for (const [selector, html] of Object.entries(fragments)) {
        for (const part of document.querySelectorAll(selector)) part.outerHTML = html;
      }
      // WooCommerce's blocks listen for this one, which they make from jQuery's where there is a jQuery.
      document.body.dispatchEvent(new CustomEvent('wc-blocks_added_to_cart', { bubbles: true, detail: {} }));
    }
  }

  /** @param {HTMLElement} region @param {string} plainLink */
  async function addToCart(region, plainLink) {
    if (Date.now() < ignoredUntil) return;
    ignoredUntil = Infinity;
    /** @type {Order} */
    const order = JSON.parse(region.dataset.order ?? '');
    say(region, order.adding);
    const answer = await send(order).catch(() => undefined);
    ignoredUntil = Date.now() + DOUBLE_PRESS;

    if (answer?.fragments) {
      sayAdded(region, order);
      tellPage(order, answer);
    } else {
      region.replaceChildren();
      // When WooCommerce refuses, it names the page on which it will say why.
      location.assign(answer?.product_url ?? plainLink);
    }
  }

  /** Takes the buyer to the product's own form, and says whether there is one. */
  function showForm() {
    const form = document.querySelector('form.cart, .wp-block-add-to-cart-with-options');
    if (!form) return false;
    form.scrollIntoView({ block: 'center' });
    /** @type {HTMLElement | null} */
    const first = form.querySelector('select, input:not([type=hidden]), button');
    first?.focus({ preventScroll: true });
    return true;
  }

  // On the window, so that a shop's own listener comes first and can cancel the event.
  addEventListener('halma-buy', (event) => {
    const next = /** @type {Element} */ (event.target).nextElementSibling;
    if (event.defaultPrevented || !(next instanceof HTMLElement)) return;
    if (next.matches('.star-halma-cart')) {
      event.preventDefault();
      addToCart(next, event.detail.url);
    } else if (next.matches('.star-halma-choose') && showForm()) {
      event.preventDefault();
    }
  });
})();
