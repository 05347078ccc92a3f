<?php

declare(strict_types=1);

namespace StarHalma\Shop;

use StarHalma\Assets;
use StarHalma\Html;
use WC_AJAX;

/**
 * What follows the element to tell js/cart.js how to answer the buy button. Without it the button is a plain link.
 */
final class Cart
{
    /** Also enqueues what the markup needs. */
    public static function render(Product $product): string
    {
        if ($product->needsChoice()) {
            Assets::enqueueCart();
            return Html::tag('div', ['class' => 'star-halma-choose', 'hidden' => true], '');
        }
        // A shop that has chosen to take buyers straight to the cart gets that from the link.
        if (!$product->isAddedAtOnce() || get_option('woocommerce_cart_redirect_after_add') === 'yes') {
            return '';
        }
        Assets::enqueueCart();
        $order = [
            'endpoint' => WC_AJAX::get_endpoint('add_to_cart'),
            'product' => (string) $product->id(),
            'cartUrl' => wc_get_cart_url(),
            'adding' => __('Adding to your cart…', 'star-halma'),
            'added' => sprintf(__('Added to your cart: %s', 'star-halma'), $product->name()),
            'viewCart' => __('View cart', 'star-halma'),
            'close' => __('Close', 'star-halma'),
        ];
        // A screen reader announces changes only in a region that was there before them.
        $region = ['class' => 'star-halma-cart', 'role' => 'status', 'data-order' => (string) wp_json_encode($order)];
        return Html::tag('div', $region, '');
    }
}
