<?php

/**
 * Plugin Name: Stand-in shop
 * Description: As much of WooCommerce's interface as Star Halma uses. The cart is a count for each visitor.
 */

declare(strict_types=1);

require __DIR__ . '/WC_AJAX.php';
require __DIR__ . '/WC_Product.php';

function wc_get_product(int $id): WC_Product
{
    return new WC_Product($id);
}

function wc_get_cart_url(): string
{
    return home_url('/?cart');
}

/** Each tab is closed until it is clicked. */
function shop_tabs(): string
{
    $description = ['title' => 'Description', 'priority' => 10, 'callback' => static fn() => the_content()];
    ob_start();
    echo '<div class="tabs">';
    foreach (apply_filters('woocommerce_product_tabs', ['description' => $description]) as $key => $tab) {
        echo '<details><summary>', $tab['title'], '</summary>';
        call_user_func($tab['callback'], $key, $tab);
        echo '</details>';
    }
    return ob_get_clean() . '</div>';
}

register_activation_hook(__FILE__, static function (): void {
    $rights = ['edit_products', 'edit_others_products', 'edit_published_products', 'publish_products'];
    add_role('shop_manager', 'Shop manager', array_fill_keys(['read', 'edit_posts', ...$rights], true));
    array_map([get_role('administrator'), 'add_cap'], $rights);
});

add_action('init', static function (): void {
    register_post_type('product', [
        'label' => 'Products',
        'public' => true,
        'show_in_rest' => true,
        'capability_type' => 'product',
        'map_meta_cap' => true,
    ]);
    register_block_type('woocommerce/product-details', ['render_callback' => 'shop_tabs']);
});
add_filter('use_block_editor_for_post_type', static fn($uses, $type) => $uses && $type !== 'product', 10, 2);

add_action('template_redirect', [WC_AJAX::class, 'answer']);
add_filter('template_include', static fn($template) => is_singular('product') ? __DIR__ . '/page.php' : $template);
