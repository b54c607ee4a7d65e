//! Play board games on your laptop against strong AI
