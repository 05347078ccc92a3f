<?php

declare(strict_types=1);

final class WC_AJAX
{
    public static function get_endpoint(string $request): string
    {
        return "/?wc-ajax=$request";
    }

    /** Answers the endpoint, and the plain link. */
    public static function answer(): void
    {
        if (isset($_GET['add-to-cart'])) {
            self::add(1);
        }
        if (($_GET['wc-ajax'] ?? '') !== 'add_to_cart') {
            return;
        }
        $product = wc_get_product((int) $_POST['product_id']);
        if (!$product->is_in_stock()) {
            wp_send_json(['error' => true, 'product_url' => add_query_arg('refused', '', $product->get_permalink())]);
        }
        self::add((int) $_POST['quantity']);
        wp_send_json(['fragments' => ['b.cart-count' => self::count()], 'cart_hash' => 'hash']);
    }

    public static function count(): string
    {
        return '<b class="cart-count">' . (int) ($_COOKIE['cart'] ?? 0) . '</b>';
    }

    private static function add(int $quantity): void
    {
        $_COOKIE['cart'] = (int) ($_COOKIE['cart'] ?? 0) + $quantity;
        setcookie('cart', (string) $_COOKIE['cart']);
    }
}
