<?php

declare(strict_types=1);

final class WC_AJAX
{
    public static function get_endpoint(string $request): string
    {
        return "/?wc-ajax=$request";
    }

    /** Answers the endpoints, and the plain link. */
    public static function answer(): void
    {
        if (!isset($_COOKIE['session'])) {
            $_COOKIE['session'] = wp_generate_uuid4();
            setcookie('session', $_COOKIE['session']);
        }
        if (isset($_GET['add-to-cart'])) {
            self::add(1);
        }
        $request = $_GET['wc-ajax'] ?? '';
        if ($request === 'add_to_cart') {
            self::addToCart((int) $_POST['product_id'], (int) $_POST['quantity']);
        } elseif ($request === 'get_refreshed_fragments') {
            self::sendFragments('');
        }
    }

    public static function count(): string
    {
        return '<b class="cart-count">' . self::inCart() . '</b>';
    }

    /** As in WooCommerce, the product is in the cart before the answer is written, and a draft is added and refused. */
    private static function addToCart(int $id, int $quantity): void
    {
        $product = wc_get_product($id);
        if ($product->is_in_stock()) {
            self::add($quantity);
        }
        if (!$product->is_in_stock() || get_post_status($id) !== 'publish') {
            wp_send_json(['error' => true, 'product_url' => add_query_arg('refused', '', $product->get_permalink())]);
        }
        self::sendFragments(get_post_meta($id, 'trouble', true));
    }

    /** `$trouble` is what another plug-in does to the answer: `notice`, `no fragments` or `crash`. */
    private static function sendFragments(string $trouble): void
    {
        if ($trouble === 'crash') {
            wp_die('There has been a critical error on this website.');
        }
        if ($trouble === 'notice') {
            echo "<br />\n<b>Notice</b>: Undefined index in {closure}() on line <b>7</b><br />\n";
        }
        $fragments = $trouble === 'no fragments' ? null : ['b.cart-count' => self::count()];
        wp_send_json(['fragments' => $fragments, 'cart_hash' => 'hash']);
    }

    private static function inCart(): int
    {
        return (int) get_option("cart_$_COOKIE[session]");
    }

    /** The cart is on the server, so an addition stands even if its answer never arrives. */
    private static function add(int $quantity): void
    {
        update_option("cart_$_COOKIE[session]", self::inCart() + $quantity, false);
    }
}
