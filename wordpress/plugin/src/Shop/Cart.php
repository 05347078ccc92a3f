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
        if (!$product->isAddedAtOnce()) {
            return '';
        }
        Assets::enqueueCart();
        $order = [
            'endpoint' => WC_AJAX::get_endpoint('add_to_cart'),
            'refreshEndpoint' => WC_AJAX::get_endpoint('get_refreshed_fragments'),
            'product' => (string) $product->id(),
            'cartUrl' => wc_get_cart_url(),
            'goesToCart' => get_option('woocommerce_cart_redirect_after_add') === 'yes',
            'adding' => __('Adding to your cart…', 'star-halma'),
            'added' => sprintf(__('Added to your cart: %s', 'star-halma'), $product->name()),
            'unconfirmed' => __('The shop has not confirmed it. Check whether the set is in your cart.', 'star-halma'),
            'viewCart' => __('View cart', 'star-halma'),
            'close' => __('Close', 'star-halma'),
        ];
        // A screen reader announces changes only in a region that was there before them.
        $region = ['class' => 'star-halma-cart', 'role' => 'status', 'data-order' => (string) wp_json_encode($order)];
        return Html::tag('div', $region, '');
    }
}
