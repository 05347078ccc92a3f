<?php

declare(strict_types=1);

/**
 * A test describes a product in its metadata: `type`, `price` as markup, `sold_out` and `external_url`.
 */
final class WC_Product
{
    private WP_Post $post;

    public function __construct(int $id)
    {
        $this->post = get_post($id);
    }

    public function get_id(): int
    {
        return $this->post->ID;
    }

    public function get_name(): string
    {
        return $this->post->post_title;
    }

    public function get_permalink(): string
    {
        return get_permalink($this->post);
    }

    public function get_image_id(): string
    {
        return (string) $this->post->_thumbnail_id;
    }

    public function get_price_html(): string
    {
        return $this->post->price;
    }

    /** @return array<string, string> */
    public function get_availability(): array
    {
        return ['availability' => $this->is_in_stock() ? '3 in stock' : 'Out of stock'];
    }

    /** @param string|string[] $types */
    public function is_type($types): bool
    {
        return in_array($this->post->type ?: 'simple', (array) $types, true);
    }

    public function is_in_stock(): bool
    {
        return !$this->post->sold_out;
    }

    public function is_purchasable(): bool
    {
        return $this->get_price_html() !== '' && $this->is_type(['simple', 'variable']);
    }

    public function supports(string $feature): bool
    {
        return $feature === 'ajax_add_to_cart' && $this->is_type('simple');
    }

    public function add_to_cart_url(): string
    {
        return $this->post->external_url ?: add_query_arg('add-to-cart', $this->get_id(), $this->get_permalink());
    }

    public function single_add_to_cart_text(): string
    {
        return $this->is_type('external') ? 'Buy from the maker' : 'Add to cart';
    }
}
