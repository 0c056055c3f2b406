import javax.swing.JFrame;

public class Window {
    public static void main(String[] args) throws Exception {
        new JFrame("Battleship").setVisible(true);
        new Game().run(args);
    }
}
