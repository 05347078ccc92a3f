// Answers the game's buy button on a WooCommerce product's page. What follows the element says how: see Shop/Cart.php.

(() => {
  'use strict';

  /** Milliseconds after an addition in which a press is taken for the second half of a double press. */
  const DOUBLE_PRESS = 2000;
  /** Milliseconds after which the buyer is told that the shop has not answered. A later answer still counts. */
  const PATIENCE = 10_000;
  /** WooCommerce's JSON, which a PHP notice may precede or follow. */
  const ANSWER = /\{"(?:fragments|cart_hash|error)":.*\}/;

  /**
   * WooCommerce adds the product before it writes its answer, so a request with no clear answer may have added it.
   * A press sends a request only when this is `ready`.
   * @type {'ready' | 'adding' | 'unconfirmed' | 'leaving'}
   */
  let state = 'ready';
  let ignoredUntil = 0;

  /** @param {string} tag @param {object} properties */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /** @param {HTMLElement} region @param {string} text @param {HTMLElement[]} controls */
  function say(region, text, ...controls) {
    const card = make('div', {});
    card.append(make('span', { textContent: text }), ...controls);
    region.replaceChildren(card);
  }

  /** @param {HTMLElement} region @param {Order} order @param {string} text */
  function offerCart(region, order, text) {
    const close = make('button', {
      type: 'button',
      textContent: '×',
      onclick: () => region.replaceChildren(),
    });
    close.setAttribute('aria-label', order.close);
    say(region, text, make('a', { href: order.cartUrl, textContent: order.viewCart }), close);
  }

  /**
   * @param {string} endpoint @param {Record<string, string>} fields
   * @returns {Promise<CartAnswer | undefined>} Nothing, if the connection failed or the reply is not WooCommerce's.
   */
  function post(endpoint, fields) {
    return fetch(endpoint, { method: 'POST', body: new URLSearchParams(fields) })
      .then((response) => response.text())
      .then((text) => JSON.parse(ANSWER.exec(text)?.[0] ?? ''))
      .catch(() => undefined);
  }

  /** Brings the theme's cart up to date. @param {CartAnswer | undefined} answer */
  function showFragments(answer) {
    const { jQuery } = window;
    for (const [selector, html] of Object.entries(answer?.fragments ?? {})) {
      // A fragment's name is a selector of jQuery's. WooCommerce's script, which does this too, may not be loaded.
      if (jQuery) jQuery(selector).replaceWith(html);
      else for (const part of document.querySelectorAll(selector)) part.outerHTML = html;
    }
  }

  /** Announces an addition, as WooCommerce's own buttons do. @param {Order} order @param {CartAnswer} answer */
  function tellPage(order, { fragments, cart_hash: hash }) {
    const { jQuery } = window;
    if (jQuery) {
      // Listeners expect the button that was pressed, and WooCommerce puts a link after it; so it is in no page.
      const button = make('a', {});
      Object.assign(button.dataset, { product_id: order.product, quantity: '1' });
      jQuery(document.body).trigger('added_to_cart', [fragments ?? {}, hash, jQuery(button)]);
    } else {
      // WooCommerce's blocks listen for this one, which they make from jQuery's where there is a jQuery.
      document.body.dispatchEvent(
        new CustomEvent('wc-blocks_added_to_cart', { bubbles: true, detail: {} }),
      );
    }
  }

  /** @param {HTMLElement} region @param {Order} order */
  async function addToCart(region, order) {
    const sayUnconfirmed = () => {
      state = 'unconfirmed';
      offerCart(region, order, order.unconfirmed);
    };
    state = 'adding';
    say(region, order.adding);
    const timer = setTimeout(sayUnconfirmed, PATIENCE);
    const answer = await post(order.endpoint, { product_id: order.product, quantity: '1' });
    clearTimeout(timer);

    if (answer && !answer.error) {
      state = 'ready';
      ignoredUntil = Date.now() + DOUBLE_PRESS;
      offerCart(region, order, order.added);
      if (order.goesToCart) return leaveFor(order.cartUrl);
      showFragments(answer);
      tellPage(order, answer);
      if (!answer.fragments) showFragments(await post(order.refreshEndpoint, {}));
    } else if (answer?.product_url) {
      // When WooCommerce refuses, it names the page on which it will say why.
      region.replaceChildren();
      leaveFor(answer.product_url);
    } else {
      sayUnconfirmed();
      showFragments(await post(order.refreshEndpoint, {}));
    }
  }

  /** The next page shows what is in the cart; until it comes, a press adds nothing. @param {string} address */
  function leaveFor(address) {
    state = 'leaving';
    location.assign(address);
  }

  /** @param {HTMLElement} region */
  function press(region) {
    /** @type {Order} */
    const order = JSON.parse(region.dataset.order ?? '');
    if (state === 'unconfirmed') offerCart(region, order, order.unconfirmed);
    else if (state === 'ready' && Date.now() >= ignoredUntil) addToCart(region, order);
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

  // Back from the cart, a page that the browser has kept starts afresh, as one that it loads again does.
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted || state === 'adding') return;
    state = 'ready';
    for (const region of document.querySelectorAll('.star-halma-cart')) region.replaceChildren();
  });

  // On the window, so that a shop's own listener comes first and can cancel the event.
  addEventListener('halma-buy', (event) => {
    const next = /** @type {Element} */ (event.target).nextElementSibling;
    if (event.defaultPrevented || !(next instanceof HTMLElement)) return;
    if (next.matches('.star-halma-cart')) {
      event.preventDefault();
      press(next);
    } else if (next.matches('.star-halma-choose') && showForm()) {
      event.preventDefault();
    }
  });
})();
