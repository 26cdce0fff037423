frontier_layer(frontier_views frontier_ui frontier::io)
