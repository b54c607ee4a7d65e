//! The launcher as a process that can be killed. It resumes the unfinished game in the folder
//! given, and after each frame prints how many moves it has shown.

fn main() {
    let home = std::env::args_os().nth(1).expect("a folder is given");
    let mut driver = parlour_tests::Driver::in_folder(home.as_ref());
    driver.click("Resume *");
    driver.click("Moves");
    loop {
        println!("{}", driver.moves_listed());
        if driver.has("Rematch") {
            return;
        }
        driver.step();
    }
}
